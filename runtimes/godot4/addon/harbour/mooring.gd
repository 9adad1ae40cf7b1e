@tool
extends Node3D
## A wire that has points on floaters.
##
## A stretch's shape is linear in its two ends, so shearing its node hangs it again without
## touching a vertex. A wire of several stretches is cut into a node for each.

const CellFile = preload("../cell_file.gd")
const Constants = preload("../constants.gd")

var _wire: Dictionary
var _node: MeshInstance3D
var _origin: Vector3
var _points := PackedVector3Array()
var _stretches: Array[MeshInstance3D] = []


## Takes over the [param node] of a wire, whose mesh is measured from [param origin].
func build(wire: Dictionary, node: MeshInstance3D, origin: Vector3) -> void:
	_wire = wire
	_node = node
	_origin = origin
	for point: Array in wire.points:
		_points.append(CellFile.vector(point))
	if _points.size() == 2:
		_stretches.append(node)
		return
	var arrays := node.mesh.surface_get_arrays(0)
	for indices in _split(arrays):
		var piece := MeshInstance3D.new()
		piece.mesh = _make_mesh(arrays, indices)
		piece.material_override = node.material_override
		piece.cast_shadow = node.cast_shadow
		piece.extra_cull_margin = node.extra_cull_margin
		add_child(piece)
		_stretches.append(piece)
	# On no layer it is not drawn, and a game can still hide the wire by it.
	node.layers = 0


## Hangs it again. [param shift] takes a floater's id and a point, and returns how far that has moved.
func hang(shift: Callable) -> void:
	if not is_instance_valid(_node):
		return
	visible = _node.visible
	var start: Vector3 = shift.call(_wire.floaters[0], _points[0])
	for index in _stretches.size():
		var first := _points[index]
		var last := _points[index + 1]
		var end: Vector3 = shift.call(_wire.floaters[index + 1], last)
		var gain := end - start
		var per_metre := (last - first) / maxf(first.distance_squared_to(last), 0.0001)
		_stretches[index].transform = Transform3D(
				Vector3.RIGHT + gain * per_metre.x,
				Vector3.UP + gain * per_metre.y,
				Vector3.BACK + gain * per_metre.z,
				_origin + start + gain * per_metre.dot(_origin - first),
		)
		start = end


# The triangles of each stretch. A strand's vertices say how far along the wire they are, and
# a plug goes with the point that it covers.
func _split(arrays: Array) -> Array[PackedInt32Array]:
	var vertices: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
	var uvs: PackedVector2Array = arrays[Mesh.ARRAY_TEX_UV]
	var indices: PackedInt32Array = arrays[Mesh.ARRAY_INDEX]
	var ends := _measure_ends()
	var split: Array[PackedInt32Array] = []
	split.resize(ends.size())
	for first in range(0, indices.size(), 3):
		var corners := indices.slice(first, first + 3)
		var uv := (uvs[corners[0]] + uvs[corners[1]] + uvs[corners[2]]) / 3.0
		var stretch := ends.bsearch((uv.x + Constants.UV_BIAS) / Constants.ALONG_PER_METRE)
		if roundi(uv.y + Constants.UV_BIAS) >> 10 == Constants.KIND.hanger:
			stretch = _find_nearest_point(_origin + vertices[corners[0]])
		split[mini(stretch, ends.size() - 1)].append_array(corners)
	return split


# How far along the wire each stretch ends, as the vertices count it.
func _measure_ends() -> PackedFloat64Array:
	var ends := PackedFloat64Array()
	var steps: int = _wire.steps
	var walked := 0.0
	for index in _points.size() - 1:
		var chord := _points[index + 1] - _points[index]
		for step in 0 if chord.is_zero_approx() else steps:
			var bend := cosh((step + 1.0) / steps - 0.5) - cosh(float(step) / steps - 0.5)
			walked += (chord / steps + Vector3.UP * bend * _wire.gravity).length()
		ends.append(walked)
	for index in ends.size():
		ends[index] *= minf(1.0, Constants.MOST_ALONG / walked)
	return ends


func _find_nearest_point(at: Vector3) -> int:
	var nearest := 0
	for index in _points.size():
		if at.distance_squared_to(_points[index]) < at.distance_squared_to(_points[nearest]):
			nearest = index
	return nearest


func _make_mesh(source: Array, indices: PackedInt32Array) -> ArrayMesh:
	if indices.is_empty():
		return null
	var arrays := source.duplicate()
	arrays[Mesh.ARRAY_INDEX] = indices
	# This leaves out the other stretches' vertices.
	var builder := SurfaceTool.new()
	builder.create_from_arrays(arrays)
	builder.deindex()
	builder.index()
	return builder.commit()
