@tool
extends RefCounted
## One piece of a cable, as a game asks about it.

const Catenary = preload("catenary.gd")
const Live = preload("constants.gd")
const Motion = preload("motion.gd")
const Role = preload("cable_set.gd").Role

## The time of the cut of a piece that is at rest.
const LONG_AGO = -1e9

## What it is.
var role: int
## Its cable's curve, turned so that it starts where the piece does.
var curve: Catenary
## Whether it starts at its cable's second end.
var is_turned: bool = false
## Where it rests. It is empty for a piece that hangs on its curve.
var points: PackedVector3Array
## In metres.
var length: float = 0.0
## The play time of the cut from which it falls.
var cut_at: float

var _walked := PackedFloat32Array()
var _bounds := AABB()


func _init(ends: PackedVector4Array, its_role: int, laid := PackedVector3Array(), time: float = LONG_AGO) -> void:
	var from := Vector3(ends[0].x, ends[0].y, ends[0].z)
	var to := Vector3(ends[1].x, ends[1].y, ends[1].z)
	role = its_role
	cut_at = time
	is_turned = not laid.is_empty() and laid[0].distance_to(to) < laid[0].distance_to(from)
	curve = Catenary.new(to, from, ends[0].w) if is_turned else Catenary.new(from, to, ends[0].w)
	lay(laid)


## Sets [member points], before anything is asked of it.
func lay(laid: PackedVector3Array) -> void:
	points = laid
	length = 0.0 if laid else curve.length
	_walked.clear()
	for index in laid.size():
		length += laid[index].distance_to(laid[maxi(0, index - 1)])
		_walked.append(length)


## Returns whether the end of a line hangs in the air.
static func hangs_free(line: PackedVector3Array) -> bool:
	var step := line[-1] - line[-2]
	return -step.y > Vector2(step.x, step.z).length()


## Returns where it is so many metres from its start, without sway.
func get_point(along: float, time: float) -> Vector3:
	if points.is_empty():
		return curve.at_length(along)
	var next := clampi(_walked.bsearch(along), 1, points.size() - 1)
	var share := (along - _walked[next - 1]) / maxf(_walked[next] - _walked[next - 1], 0.000001)
	var rest := points[next - 1].lerp(points[next], clampf(share, 0.0, 1.0))
	if not is_falling(time):
		return rest
	# A stretch that falls with its knot may come down longer or shorter than it hung.
	var hung := along * curve.length / length if role == Role.LIE else along
	return Motion.falling_point(curve.at_length(hung), rest, time - cut_at)


## Returns its points, without sway.
func get_points(time: float) -> PackedVector3Array:
	var found := PackedVector3Array()
	if points.is_empty():
		var steps := clampi(ceili(sqrt(curve.span * curve.bend / 0.02)), 4, 96)
		for step in steps:
			found.append(curve.at_share(float(step) / steps))
		found.append(curve.to)
	elif is_falling(time):
		var steps := maxi(4, ceili(length / 0.4))
		for step in steps + 1:
			found.append(get_point(length * step / steps, time))
	else:
		found = points
	return found


## Returns a box round all that it passes through as it falls.
func get_bounds() -> AABB:
	if _bounds.size != Vector3.ZERO:
		return _bounds
	_bounds = AABB(curve.from, Vector3.ZERO)
	if points.is_empty() or cut_at > LONG_AGO:
		var lowest := clampf(-asinh(curve.first_slope) / (2.0 * curve.bend), 0.0, 1.0) if curve.bend > 0.0 else 0.0
		_bounds = _bounds.expand(curve.to).expand(curve.at_share(lowest))
	for point in points:
		_bounds = _bounds.expand(point)
	return _bounds


## Returns whether it is on its way down. A clock that was set back finds it already there.
func is_falling(time: float) -> bool:
	return time >= cut_at and time - cut_at < Live.DOWN_AFTER


## Returns the seconds after its cut at which its end is down.
func get_landing_age() -> float:
	return Motion.landing_age(curve.at_length(length), points[-1])


## Returns how much of its cable's sway it has at a point of it.
func get_sway_weight(along: float, at: Vector3) -> float:
	if role == Role.HANG:
		return _arch(along / length) * minf(1.0, length / 8.0)
	if role == Role.LIE or role == Role.HUG:
		return 0.0
	if hangs_free(points):
		return 0.4 * along / length
	var height := points[0].y - points[-1].y
	return 0.6 * _arch((at.y - points[-1].y) / height) if height > 1.0 else 0.0


static func _arch(share: float) -> float:
	return clampf(4.0 * share * (1.0 - share), 0.0, 1.0)
