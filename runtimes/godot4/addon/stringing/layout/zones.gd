@tool
extends RefCounted
## A cell's zones. Where they overlap, the smaller wins.

const Ids = preload("../input/ids.gd")
const PlanIndex = preload("../geometry/plan_index.gd")

# Smallest first.
var _zones: Array[Dictionary] = []
var _index := PlanIndex.new()


func _init(zones: Array) -> void:
	var by_id := Ids.sorted(zones)
	var sizes := []
	for place in by_id.size():
		sizes.append([_area_of(by_id[place].points), place])
	sizes.sort()
	for size: Array in sizes:
		var zone: Dictionary = by_id[size[1]]
		var bounds := AABB()
		for point: Array in zone.points:
			var column := PlanIndex.column(point[0], point[1], point[0], point[1], 0.0)
			bounds = bounds.merge(column) if bounds.has_surface() else column
		_zones.append(zone)
		_index.add(bounds)


## Returns whether there are none.
func is_empty() -> bool:
	return _zones.is_empty()


## Returns the value of a key in the smallest zone that holds a point and sets it.
func value_at(key: String, x: float, z: float, otherwise: Variant) -> Variant:
	var near := _index.near(PlanIndex.column(x, z, x, z, 0.0))
	near.sort()
	for index in near:
		if _zones[index].has(key) and _contains(_zones[index].points, x, z):
			return _zones[index][key]
	return otherwise


## Returns whether a line in plan passes through a zone that is kept clear.
func is_kept_clear(x: float, z: float, dx: float, dz: float) -> bool:
	# The line is cut wherever it meets the line of an edge. Each piece is then wholly in or out.
	var shares := PackedFloat64Array([0.0, 1.0])
	var is_near := false
	for index in _index.near(PlanIndex.column(x, z, x + dx, z + dz, 0.0)):
		if not _zones[index].has("keepClear"):
			continue
		is_near = true
		var points: Array = _zones[index].points
		for i in points.size():
			var p: Array = points[i - 1]
			var edge_x: float = points[i][0] - p[0]
			var edge_z: float = points[i][1] - p[1]
			var t: float = ((p[0] - x) * edge_z - (p[1] - z) * edge_x) / (dx * edge_z - dz * edge_x)
			if t > 0.0 and t < 1.0:
				shares.append(t)
	shares.sort()
	for i in range(1, shares.size() if is_near else 0):
		var t := (shares[i - 1] + shares[i]) / 2.0
		if shares[i] - shares[i - 1] > 1e-9 and value_at("keepClear", x + dx * t, z + dz * t, false):
			return true
	return false


static func _area_of(points: Array) -> float:
	var first: Array = points[0]
	var twice := 0.0
	for i in points.size():
		var p: Array = points[i]
		var q: Array = points[(i + 1) % points.size()]
		twice += (p[0] - first[0]) * (q[1] - first[1]) - (q[0] - first[0]) * (p[1] - first[1])
	return absf(twice) / 2.0


static func _contains(points: Array, x: float, z: float) -> bool:
	var inside := false
	var q: Array = points[-1]
	for p: Array in points:
		if (p[1] > z) != (q[1] > z) and x < p[0] + (z - p[1]) * (q[0] - p[0]) / (q[1] - p[1]):
			inside = not inside
		q = p
	return inside
