@tool
extends RefCounted
## The top of whatever lies under a path, and how a cable drapes along it.

# Metres. Heights that differ by less are one level.
const _LEVEL = 1e-4

## A run ends wherever the height jumps. The w of each point is its metres along the path, in plan.
var runs: Array[PackedVector4Array] = []
## The w of the last point.
var length := 0.0


## Adds a stretch that is straight in plan and in height.
func add(start: Vector3, end: Vector3) -> void:
	if runs.is_empty() or absf(runs[-1][-1].y - start.y) > _LEVEL:
		runs.append(PackedVector4Array([Vector4(start.x, start.y, start.z, length)]))
	length += Vector2(end.x - start.x, end.z - start.z).length()
	runs[-1].append(Vector4(end.x, end.y, end.z, length))


## Adds the legs of a path from one of its points up to another, all at one height.
func add_level(path: PackedVector3Array, first: int, last: int, height: float) -> void:
	if first == last:
		return
	var before := path[first]
	if runs.is_empty() or absf(runs[-1][-1].y - height) > _LEVEL:
		runs.append(PackedVector4Array([Vector4(before.x, height, before.z, length)]))
	var run := runs[-1]
	for point in path.slice(first + 1, last + 1):
		length += before.distance_to(point)
		run.append(Vector4(point.x, height, point.z, length))
		before = point


## Returns the points of a cable that lies [param lift] above the profile, between two values of w.
## From each edge it hangs down, and swings out by at most [param swing] before it lands.
## If [param is_held], it first hangs from the point zero.
func drape(from: float, to: float, lift: float, swing: float, is_held: bool) -> PackedVector3Array:
	var points := PackedVector3Array([Vector3.ZERO] if is_held else [])
	var before := -lift if is_held else -INF
	for i in runs.size():
		var run := runs[i]
		var start := maxf(run[0].w, from)
		var end := minf(run[-1].w, to)
		if end <= start:
			continue
		var after := runs[i + 1][0].y if i + 1 < runs.size() and run[-1].w < to else -INF
		var drop_in := before - _point_at(run, start, 0.0).y
		var drop_out := after - run[-1].y
		var room := minf(swing, (end - start) / (2.0 if drop_in > 0.0 and drop_out > 0.0 else 1.0))
		var reach_in := minf(room, 0.3 + drop_in / 4.0) if drop_in > 1e-3 else 0.0
		var reach_out := minf(room, 0.3 + drop_out / 4.0) if drop_out > 1e-3 else 0.0
		if reach_in > 0.0:
			points.append_array(_foot(run, start, reach_in, drop_in, lift))
		points.append(_point_at(run, start + reach_in, lift))
		for knot in run:
			if knot.w > start + reach_in + _LEVEL and knot.w < end - reach_out - _LEVEL:
				points.append(Vector3(knot.x, knot.y + lift, knot.z))
		if end - reach_out > start + reach_in + _LEVEL:
			points.append(_point_at(run, end - reach_out, lift))
		if reach_out > 0.0:
			var foot := _foot(run, end, -reach_out, drop_out, lift)
			foot.reverse()
			points.append_array(foot)
		before = run[-1].y
	return points


static func _point_at(run: PackedVector4Array, along: float, lift: float) -> Vector3:
	var i := 1
	while run[i].w < along and i + 1 < run.size():
		i += 1
	var last := run[i - 1]
	var point := last.lerp(run[i], clampf((along - last.w) / maxf(run[i].w - last.w, 1e-9), 0.0, 1.0))
	return Vector3(point.x, point.y + lift, point.z)


# The catenary of a cable that hangs from an edge, and meets the run tangentially after its reach.
static func _foot(
		run: PackedVector4Array, edge: float, reach: float, drop: float, lift: float
) -> PackedVector3Array:
	var steepness := minf(3.4, asinh(2.5 * drop / absf(reach)))
	var segments := clampi(ceili(3.0 + 1.5 * drop - _LEVEL), 3, 14)
	var scale := drop / (cosh(steepness) - 1.0)
	var points := PackedVector3Array()
	var start := _point_at(run, edge, lift)
	var end := _point_at(run, edge + reach, lift)
	var is_straight := _point_at(run, edge + reach / 2.0, lift).distance_to((start + end) / 2.0) < _LEVEL
	for i in range(1, segments):
		var share := float(i) / segments
		var point := start.lerp(end, share) if is_straight else _point_at(run, edge + reach * share, lift)
		point.y += scale * (cosh(steepness * (1.0 - share)) - 1.0)
		points.append(point)
	return points
