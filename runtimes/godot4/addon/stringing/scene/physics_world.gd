@tool
extends "../pick/world.gd"
## A game's physics shapes, which cables meet through ray casts.

const PhysicsSpace = preload("physics_space.gd")
const PhysicsSurroundings = preload("physics_surroundings.gd")

const _DEEPEST = 1000.0
# Metres in plan between the points at which a curve is tried, and the fewest of them.
const _STEP = 1.0
const _LEAST_STEPS = 8
# A cable may touch its own wall within this many metres of each end.
const _SPARED = 0.05
const _DEEPEST_FIRST: Array[int] = [Cable.State.BROKEN, Cable.State.SLACK, Cable.State.TAUT]
const _SIDES: Array[Vector3] = [
	Vector3.LEFT, Vector3.RIGHT, Vector3.FORWARD, Vector3.BACK, Vector3.UP, Vector3.DOWN
]

var _space: PhysicsSpace


func _init(space: PhysicsSpace, street_list: Array) -> void:
	_space = space
	streets = Streets.new(street_list)


## Returns the height of the first shape beneath a place that is no building's, or else 0.
func ground_under(x: float, y: float, z: float) -> float:
	var hit := _space.cast_at_ground(Vector3(x, y, z), Vector3(x, y - _DEEPEST, z))
	return hit.position.y if hit else 0.0


## Returns whether nothing stands on the straight line between two fixings.
func sees(from: Fixing, to: Fixing) -> bool:
	var a := point_of(from)
	var b := point_of(to)
	return _space.cast(a.move_toward(b, _SPARED), b.move_toward(a, _SPARED)).is_empty()


## Returns, for each point, the free metres round it and below it, up to [param most].
func measure_room(points: PackedVector3Array, most: float) -> PackedVector2Array:
	var room := PackedVector2Array()
	for point in points:
		var free := Vector2(most, most)
		for side in _SIDES:
			var hit := _space.cast(point, point + side * most)
			if hit:
				var gap: Vector3 = point - hit.position
				free.x = minf(free.x, absf(gap.dot(hit.normal)))
				free.y = gap.y if side == Vector3.DOWN else free.y
		room.append(free)
	return room


## Returns what a curve from one fixing toward another meets when it comes down.
func surroundings_of(from: Fixing, to: Fixing, curve: Catenary) -> Surroundings:
	var around := PhysicsSurroundings.new(from, to, curve)
	around.set_space(_space)
	return around


func _is_clear(cable: Cable) -> bool:
	var needed := _needed_by(cable)
	var steps := maxi(_LEAST_STEPS, ceili(cable.span / _STEP))
	for state in _DEEPEST_FIRST:
		var points := _sample(cable, cable.curve_in(state), steps)
		if state == Cable.State.BROKEN:
			for point in points:
				if point.y - ground_under(point.x, point.y, point.z) < needed - 1e-4:
					return false
		points[0] = points[0].move_toward(points[1], _SPARED)
		points[-1] = points[-1].move_toward(points[-2], _SPARED)
		for i in steps:
			if _space.cast(points[i], points[i + 1], true):
				return false
	return true


func _sample(cable: Cable, curve: Catenary, steps: int) -> PackedVector3Array:
	var from := point_of(cable.from)
	var to := point_of(cable.to)
	var points := PackedVector3Array()
	for i in steps + 1:
		var point := from.lerp(to, float(i) / steps)
		point.y = from.y + curve.height_at(float(i) / steps)
		points.append(point)
	return points
