@tool
extends RefCounted
## Flat ground, or a cell's terrain.

const Catenary = preload("../geometry/catenary.gd")

const _CLEARANCE_TOLERANCE = 5e-4

## Flat ground is at height 0.
var is_flat := true
## No ground is higher.
var highest := 0.0

var _x: float
var _z: float
var _spacing: float
var _columns: int
var _rows: int
var _heights := PackedFloat64Array()


func _init(terrain: Dictionary = {}) -> void:
	if terrain.is_empty():
		return
	is_flat = false
	highest = -INF
	_x = terrain.origin[0]
	_z = terrain.origin[1]
	_spacing = terrain.spacing
	_rows = terrain.heights.size()
	_columns = terrain.heights[0].size()
	for row: Array in terrain.heights:
		_heights.append_array(PackedFloat64Array(row))
		highest = maxf(highest, row.max())


## Returns the height at a place in plan.
func height_at(x: float, z: float) -> float:
	if is_flat:
		return 0.0
	var u := clampf((x - _x) / _spacing, 0.0, _columns - 1.0)
	var v := clampf((z - _z) / _spacing, 0.0, _rows - 1.0)
	var column := int(u)
	var row := int(v)
	var near := row * _columns + column
	var far := mini(row + 1, _rows - 1) * _columns + column
	var next := 1 if column + 1 < _columns else 0
	var at_near := lerpf(_heights[near], _heights[near + next], u - column)
	return lerpf(at_near, lerpf(_heights[far], _heights[far + next], u - column), v - row)


## Returns the shares, from 0 to 1, that cut a line in plan into pieces over which the ground is
## straight to within [param tolerance].
func bends(x: float, z: float, dx: float, dz: float, tolerance: float) -> PackedFloat64Array:
	if is_flat:
		return PackedFloat64Array([0.0, 1.0])
	var shares := PackedFloat64Array([0.0])
	var start := 0.0
	var at_start := height_at(x, z)
	for end in _cut_by_grid(x, z, dx, dz):
		if end - start < 1e-9:
			continue
		# Within one square the profile is a parabola, so its middle shows how far it bulges.
		var middle := (start + end) / 2.0
		var at_end := height_at(x + dx * end, z + dz * end)
		var bulge := absf(height_at(x + dx * middle, z + dz * middle) - (at_start + at_end) / 2.0)
		var pieces := maxi(1, ceili(sqrt(bulge / tolerance)))
		for i in range(1, pieces + 1):
			shares.append(lerpf(start, end, float(i) / pieces))
		start = end
		at_start = at_end
	shares[-1] = 1.0
	return shares


## Returns whether all of a curve is at least [param height] above the ground, given its start and
## its run in plan.
func is_cleared(
		curve: Catenary, x: float, y: float, z: float, dx: float, dz: float, height: float
) -> bool:
	if is_flat:
		return y + curve.height_at(curve.lowest_share(0.0, 1.0, 0.0)) >= height
	var line := PackedFloat64Array([x, z, dx, dz])
	var start := 0.0
	for end in _cut_by_grid(x, z, dx, dz):
		if end - start < 1e-9:
			continue
		# Most squares are plainly cleared. The others are cut into the editor's pieces.
		if y + _least_gap(curve, line, start, end) < height + 4.0 * _CLEARANCE_TOLERANCE:
			var chord := (_height_along(line, start) + _height_along(line, end)) / 2.0
			var bulge := absf(_height_along(line, (start + end) / 2.0) - chord)
			var pieces := maxi(1, ceili(sqrt(bulge / _CLEARANCE_TOLERANCE)))
			for i in pieces:
				var from := lerpf(start, end, float(i) / pieces)
				if y + _least_gap(curve, line, from, lerpf(start, end, (i + 1.0) / pieces)) < height:
					return false
		start = end
	return true


func _height_along(line: PackedFloat64Array, t: float) -> float:
	return height_at(line[0] + line[2] * t, line[1] + line[3] * t)


# It is never overstated, within one square.
func _least_gap(curve: Catenary, line: PackedFloat64Array, from: float, to: float) -> float:
	var start := _height_along(line, from)
	var end := _height_along(line, to)
	var climb := (end - start) / (to - from)
	var bulge := maxf(0.0, _height_along(line, (from + to) / 2.0) - (start + end) / 2.0)
	var t := curve.lowest_share(from, to, climb)
	return curve.height_at(t) - (start + climb * (t - from)) - bulge


# The shares at which a line in plan leaves each square, the last of which is 1.
func _cut_by_grid(x: float, z: float, dx: float, dz: float) -> PackedFloat64Array:
	var shares := _crossings((x - _x) / _spacing, (x + dx - _x) / _spacing, _columns)
	shares.append_array(_crossings((z - _z) / _spacing, (z + dz - _z) / _spacing, _rows))
	shares.append(1.0)
	shares.sort()
	return shares


static func _crossings(from: float, to: float, lines: int) -> PackedFloat64Array:
	var shares := PackedFloat64Array()
	for line in range(maxi(0, ceili(minf(from, to))), mini(lines - 1, floori(maxf(from, to))) + 1):
		var t := (line - from) / (to - from)
		if t > 0.0 and t < 1.0:
			shares.append(t)
	return shares
