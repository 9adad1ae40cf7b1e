@tool
extends RefCounted
## A cell's streets, as straight legs.

const Ids = preload("../input/ids.gd")
const PlanIndex = preload("../geometry/plan_index.gd")

# Keeps a point exactly on a street's edge on the street.
const _EDGE = 1e-6


## One straight stretch of a street.
class Leg:
	## Its street's place in [member entries].
	var street: int
	## Half of its width.
	var half: float
	## Its start.
	var x: float
	## Its start.
	var z: float
	## From its start to its end.
	var dx: float
	## From its start to its end.
	var dz: float


## The streets, in the order of their ids.
var entries: Array
## In the same order, and along each street.
var legs: Array[Leg] = []

var _index := PlanIndex.new()


func _init(streets: Array) -> void:
	entries = Ids.sorted(streets)
	for street in entries.size():
		var points: Array = entries[street].points
		for i in range(1, points.size()):
			var leg := Leg.new()
			leg.street = street
			leg.half = entries[street].width / 2.0
			leg.x = points[i - 1][0]
			leg.z = points[i - 1][1]
			leg.dx = points[i][0] - leg.x
			leg.dz = points[i][1] - leg.z
			legs.append(leg)
			_index.add(PlanIndex.column(leg.x, leg.z, points[i][0], points[i][1], leg.half))


## Returns the places in [member entries] of the streets whose edge is within [param margin].
func near(x: float, z: float, margin: float) -> PackedInt32Array:
	var found := PackedInt32Array()
	for index in _index.near(PlanIndex.column(x, z, x, z, margin)):
		var leg := legs[index]
		if _distance(x - leg.x, z - leg.z, leg.dx, leg.dz) <= leg.half + margin + _EDGE:
			found.append(leg.street)
	return found


## Returns whether any of a line in plan is over a street.
func is_under(x: float, z: float, dx: float, dz: float) -> bool:
	for index in _index.near(PlanIndex.column(x, z, x + dx, z + dz, 0.0)):
		var leg := legs[index]
		var px := leg.x - x
		var pz := leg.z - z
		var side := dx * pz - dz * px
		var other_side := leg.dz * px - leg.dx * pz
		var turn := dx * leg.dz - dz * leg.dx
		var reach := leg.half + _EDGE
		if (
				(side * (side + turn) < -1e-12 and other_side * (other_side - turn) < -1e-12)
				or _distance(-px, -pz, leg.dx, leg.dz) <= reach
				or _distance(dx - px, dz - pz, leg.dx, leg.dz) <= reach
				or _distance(px, pz, dx, dz) <= reach
				or _distance(px + leg.dx, pz + leg.dz, dx, dz) <= reach
		):
			return true
	return false


# From a point to a line that starts at zero.
static func _distance(x: float, z: float, dx: float, dz: float) -> float:
	var t := clampf((x * dx + z * dz) / maxf(dx * dx + dz * dz, 1e-30), 0.0, 1.0)
	return sqrt((x - t * dx) * (x - t * dx) + (z - t * dz) * (z - t * dz))
