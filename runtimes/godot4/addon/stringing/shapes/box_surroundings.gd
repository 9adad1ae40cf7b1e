@tool
extends "surroundings.gd"
## The boxes and the ground round one cable.

const Ground = preload("../layout/ground.gd")
const Solid = preload("../geometry/solid.gd")

const _PERCH_WIDTH = 0.45
# Less than the least that a cable is lifted by.
const _GROUND_TOLERANCE = 0.004


# A solid, as the cable sees it.
class _Near:
	var solid: Solid
	var into: Transform3D
	# In its own frame, less what a cable may touch.
	var inside: AABB
	# In the cable's frame.
	var bounds: AABB
	var is_perch: bool


var _ground: Ground
var _nearby: Array[_Near] = []
var _beneath: Array[_Near] = []


## Sets the ground. Do so before adding solids.
func set_ground(ground: Ground) -> void:
	_ground = ground


## Adds a solid that may be within straying distance.
func add_solid(solid: Solid) -> void:
	var into := solid.seen_from(_x, _y, _z, _way_x, _way_z)
	var size := Vector3(solid.width, solid.height, solid.depth)
	var box := AABB(Vector3(-size.x / 2.0, 0.0, -size.z / 2.0), size)
	var bounds := into.inverse() * box
	if bounds.position.z > MOST_STRAY or bounds.end.z < -MOST_STRAY:
		return
	var near := _Near.new()
	near.solid = solid
	near.into = into
	near.inside = box.grow(-Solid.TOUCH).abs()
	near.bounds = bounds
	_nearby.append(near)
	var start := into.origin
	var run := into.basis.x * curve.span
	var over := solid.clip(start.x, start.z, run.x, run.z, Solid.TOUCH)
	if over and start.y + curve.height_at((over[0] + over[1]) / 2.0) > Solid.TOUCH:
		var is_narrow := minf(size.x, size.z) < _PERCH_WIDTH
		near.is_perch = is_narrow and solid.y >= _ground.height_at(solid.x, solid.z) + 1.0
		has_perches = has_perches or near.is_perch
		_beneath.append(near)


## Returns what is under a path in plan, along which x only grows.
func profile_under(path: PackedVector3Array, with_perches: bool) -> Profile:
	var profile := Profile.new()
	var supports: Array[_Near] = []
	var covered: Array[Vector2] = []
	for near in _beneath:
		if (with_perches or not near.is_perch) and near.bounds.position.x < path[-1].x:
			supports.append(near)
			covered.append(Vector2(near.bounds.position.x, near.bounds.end.x))
	# Legs over bare, flat ground are added together.
	var is_flat := _ground.is_flat
	var first_bare := 0
	for i in range(1, 0 if is_flat and supports.is_empty() else path.size()):
		var is_bare := is_flat
		for reach in covered:
			is_bare = is_bare and (reach.x >= path[i].x or reach.y <= path[i - 1].x)
		if not is_bare:
			profile.add_level(path, first_bare, i - 1, -_y)
			_add_leg(profile, path[i - 1], path[i], supports)
			first_bare = i
	profile.add_level(path, first_bare, path.size() - 1, -_y)
	return profile


## Returns whether a shape enters nothing, and stays above the ground.
func is_clear(points: PackedVector3Array) -> bool:
	if points.size() < 2:
		return false
	var bounds := AABB(points[0], Vector3.ZERO)
	for point in points:
		bounds = bounds.expand(point)
	for near in _nearby:
		if near.bounds.intersects(bounds) and _enters(near, near.into * points):
			return false
	if _y + bounds.position.y >= _ground.highest:
		return true
	return not _ground.is_flat and not _goes_under(points)


func _ground_at(point: Vector3) -> float:
	var x := _x + point.x * _way_x - point.z * _way_z
	return _ground.height_at(x, _z + point.x * _way_z + point.z * _way_x) - _y


func _bends(a: Vector3, b: Vector3) -> PackedFloat64Array:
	var run := b - a
	return _ground.bends(
		_x + a.x * _way_x - a.z * _way_z,
		_z + a.x * _way_z + a.z * _way_x,
		run.x * _way_x - run.z * _way_z,
		run.x * _way_z + run.z * _way_x,
		_GROUND_TOLERANCE,
	)


func _add_leg(profile: Profile, a: Vector3, b: Vector3, supports: Array[_Near]) -> void:
	var cuts := _bends(a, b)
	var covers: Array[PackedFloat64Array] = []
	for near in supports:
		var start := near.into * a
		var run := near.into.basis * (b - a)
		# A little wider than the box that a cable must stay out of, so that rounding never decides.
		var over := near.solid.clip(start.x, start.z, run.x, run.z, Solid.TOUCH / 2.0)
		covers.append(over)
		if over:
			cuts.append_array(near.solid.creases(start.x, start.z, run.x, run.z, over))
	cuts.sort()
	var least := Solid.TOUCH / 8.0 / a.distance_to(b)
	for i in range(1, cuts.size()):
		if cuts[i] - cuts[i - 1] < least:
			continue
		var middle := (cuts[i - 1] + cuts[i]) / 2.0
		var from := a.lerp(b, cuts[i - 1])
		var to := a.lerp(b, cuts[i])
		from.y = _ground_at(from)
		to.y = _ground_at(to)
		for j in covers.size():
			if covers[j] and middle >= covers[j][0] and middle <= covers[j][1]:
				from.y = maxf(from.y, _top_at(supports[j], from))
				to.y = maxf(to.y, _top_at(supports[j], to))
		profile.add(from, to)


static func _top_at(near: _Near, point: Vector3) -> float:
	var own := near.into * point
	return near.solid.top_at(own.x, own.z) - near.into.origin.y


# The points are in the solid's own frame.
static func _enters(near: _Near, points: PackedVector3Array) -> bool:
	var inside := near.inside
	var slopes := near.solid.slopes
	var last := points[0]
	for point in points:
		var from := last
		last = point
		if typeof(inside.intersects_segment(from, point)) == TYPE_NIL:
			continue
		var to := point
		var is_under_roof := true
		for j in range(0, slopes.size(), 3):
			var normal := Vector3(-slopes[j + 1], 1.0, -slopes[j + 2])
			var over_from := normal.dot(from) - slopes[j] + Solid.TOUCH
			var over_to := normal.dot(to) - slopes[j] + Solid.TOUCH
			if over_from >= 0.0 and over_to >= 0.0:
				is_under_roof = false
			elif over_from > 0.0:
				from = from.lerp(to, over_from / (over_from - over_to))
			elif over_to > 0.0:
				to = from.lerp(to, over_from / (over_from - over_to))
		if is_under_roof and inside.intersects_segment(from, to) != null:
			return true
	return false


func _goes_under(points: PackedVector3Array) -> bool:
	for i in range(1, points.size()):
		if _y + minf(points[i - 1].y, points[i].y) > _ground.highest + _GROUND_TOLERANCE:
			continue
		for t in _bends(points[i - 1], points[i]):
			var point := points[i - 1].lerp(points[i], t)
			if point.y < _ground_at(point) + _GROUND_TOLERANCE:
				return true
	return false
