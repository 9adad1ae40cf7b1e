@tool
extends RefCounted
## A hanging curve, from its two ends and its bend.

## Where it starts.
var from: Vector3
## Where it ends.
var to: Vector3
## Its span over twice the catenary's parameter. At 0 it is straight.
var bend: float
## Its length in plan.
var span: float
## Its own length.
var length: float
## Its rise for each metre in plan, at [member from].
var first_slope: float = 0.0


func _init(start: Vector3, end: Vector3, its_bend: float) -> void:
	from = start
	to = end
	span = Vector2(end.x - start.x, end.z - start.z).length()
	bend = its_bend if span > 0.000001 else 0.0
	length = start.distance_to(end)
	if bend > 0.0:
		var level := span * sinh(bend) / bend
		length = Vector2(level, end.y - start.y).length()
		first_slope = ((end.y - start.y) * cosh(bend) - length * sinh(bend)) / level


## Returns its point at a share of its span.
func at_share(share: float) -> Vector3:
	var point := from.lerp(to, share)
	if bend > 0.0:
		var turned := bend * share
		point.y = from.y + span * sinh(asinh(first_slope) + turned) * sinh(turned) / bend
	return point


## Returns its point so many metres along it.
func at_length(along: float) -> Vector3:
	if bend <= 0.0:
		return from.lerp(to, along / maxf(length, 0.000001))
	return at_share(minf(1.0, (asinh(first_slope + 2.0 * bend * along / span) - asinh(first_slope)) / (2.0 * bend)))
