@tool
extends "../shapes/surroundings.gd"
## A game's physics shapes round one cable, felt by rays cast down from its curve.

const PhysicsSpace = preload("physics_space.gd")

const _DEEPEST = 1000.0
# Metres in plan between two rays, and the most rays for one leg of a path.
const _STEP = 0.3
const _MOST_STEPS = 200
# A floor that is straight to within this many metres needs no ray in between.
const _LEVEL = 0.008
# Metres within which an edge is found.
const _EDGE = 0.01
# A cable may touch its own wall within this many metres of its fixing.
const _SPARED = 0.05

var _space: PhysicsSpace
var _frame: Transform3D


## Sets the shapes.
func set_space(space: PhysicsSpace) -> void:
	_space = space
	_frame = get_frame(Vector3.ZERO)


## Returns what is under a path in plan, along which x only grows.
func profile_under(path: PackedVector3Array, _with_perches: bool) -> Profile:
	var profile := Profile.new()
	var last := _drop(path[0])
	for i in range(1, path.size()):
		var start := last
		var steps := clampi(ceili(path[i - 1].distance_to(path[i]) / _STEP), 1, _MOST_STEPS)
		for step in range(1, steps + 1):
			var next := _drop(path[i - 1].lerp(path[i], float(step) / steps))
			if absf(next.y - start.y) > _LEVEL / 8.0:
				if last != start:
					profile.add(start, last)
				_add_stretch(profile, last, next)
				start = next
			last = next
		if last != start:
			profile.add(start, last)
	return profile


## Returns whether a shape enters nothing.
func is_clear(points: PackedVector3Array) -> bool:
	if points.size() < 2:
		return false
	var placed := _frame * points
	var spared := minf(_SPARED, placed[0].distance_to(placed[1]) / 2.0)
	placed[0] = placed[0].move_toward(placed[1], spared)
	for i in range(1, placed.size()):
		if placed[i - 1] != placed[i] and _space.cast(placed[i - 1], placed[i], true):
			return false
	return true


# Where nothing is beneath, the ground is at height 0.
func _drop(point: Vector3) -> Vector3:
	var top := _frame * Vector3(point.x, curve.height_at(point.x / curve.span), point.z)
	var hit := _space.cast(top, top + Vector3.DOWN * _DEEPEST)
	var height: float = hit.position.y if hit else minf(0.0, top.y)
	return Vector3(point.x, height - _y, point.z)


func _add_stretch(profile: Profile, from: Vector3, to: Vector3) -> void:
	if Vector2(to.x - from.x, to.z - from.z).length() < _EDGE:
		# The higher side reaches past the edge, so that the cable hangs from it in free air.
		var top := maxf(from.y, to.y)
		profile.add(Vector3(from.x, top, from.z), Vector3(to.x, top, to.z))
		return
	var middle := _drop((from + to) / 2.0)
	if absf(middle.y - (from.y + to.y) / 2.0) < _LEVEL:
		profile.add(from, to)
	else:
		_add_stretch(profile, from, middle)
		_add_stretch(profile, middle, to)
