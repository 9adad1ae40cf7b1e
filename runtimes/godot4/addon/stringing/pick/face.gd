@tool
extends RefCounted
## The fixings of one kind on one building that look the same way. The search for a partner rules
## them in or out together, by 32-bit estimates.

const Face = preload("face.gd")
const Fixing = preload("../layout/fixing.gd")

## A cable may leave a fixing this far behind its wall: neighbours are seldom exactly in line.
const BEHIND = 0.1001
## Its square is the weight of height in a cost. Eaves are seldom level with each other.
const HEIGHT_SCALE = 0.5

## In the order of their ranks.
var fixings: Array[Fixing] = []
## Where they are, from the cell's origin, with heights times [constant HEIGHT_SCALE].
var points := PackedVector3Array()
## The least corner of [member points].
var low := Vector3.INF
## Their greatest corner.
var high := -Vector3.INF
## The way that it looks.
var out: Vector3
## Its fixings are service points.
var is_service: bool
## Only some of its fixings seek a span, because its building also has wall tops.
var waits_for_drop: bool


## Adds a fixing, which is at [param point] from the cell's origin.
func add(fixing: Fixing, point: Vector3) -> void:
	var scaled := Vector3(point.x, point.y * HEIGHT_SCALE, point.z)
	fixings.append(fixing)
	points.append(scaled)
	low = low.min(scaled)
	high = high.max(scaled)


## Returns those of [param others] that may have a fixing which faces one of its own, within reach.
## [param error] is how many metres an estimate may be wrong by.
func choose_in_view(others: Array[Face], reach: float, error: float) -> Array[Face]:
	var chosen: Array[Face] = []
	var centre := (low + high) / 2.0
	var half := (high - low) / 2.0
	var spread := out.abs()
	var least := -BEHIND - error
	for other in others:
		var other_half := (other.high - other.low) / 2.0
		var between := other.low + other_half - centre
		var both := half + other_half
		if between.dot(out) + both.dot(spread) < least:
			continue
		if both.dot(other.out.abs()) - between.dot(other.out) < least or other == self:
			continue
		if (between.abs() - both).max(Vector3.ZERO).length() <= reach + error:
			chosen.append(other)
	return chosen
