@tool
extends RefCounted
## A copy of one surface of a mesh, divided finely round each dent and pushed in.

const Constants = preload("../constants.gd")

## No triangle is halved more often than this.
const DEEPEST = 40

var _to_metres: Transform3D
var _radius: float
var _most: float
# Where each vertex would be without the dents of play, in metres.
var _points: PackedVector3Array
var _normals := PackedVector3Array()
var _colors := PackedColorArray()
var _uvs := PackedVector2Array()
var _indices := PackedInt32Array()
var _pushes := PackedVector3Array()
var _scuffs := PackedFloat32Array()
var _places := PackedVector3Array()
var _blows := PackedVector3Array()
var _middles: Dictionary[Vector2i, int] = {}


func _init(arrays: Array, to_metres: Transform3D, radius: float, most: float) -> void:
	_to_metres = to_metres
	_radius = radius
	_most = most
	_points = to_metres * (arrays[Mesh.ARRAY_VERTEX] as PackedVector3Array)
	_indices = arrays[Mesh.ARRAY_INDEX] if arrays[Mesh.ARRAY_INDEX] else range(_points.size())
	if arrays[Mesh.ARRAY_NORMAL]:
		_normals = arrays[Mesh.ARRAY_NORMAL]
	if arrays[Mesh.ARRAY_COLOR]:
		_colors = arrays[Mesh.ARRAY_COLOR]
	if arrays[Mesh.ARRAY_TEX_UV]:
		_uvs = arrays[Mesh.ARRAY_TEX_UV]
	_pushes.resize(_points.size())
	_scuffs.resize(_points.size())


## Adds a dent. [param at] and [param normal] are in the frame that is measured in metres.
func dent(at: Vector3, normal: Vector3, strength: float) -> void:
	var coarse := _indices
	_indices = PackedInt32Array()
	for first in range(0, coarse.size(), 3):
		_divide(coarse[first], coarse[first + 1], coarse[first + 2], at, 0)
	_places.append(at)
	_blows.append(-normal * strength * _most)
	for vertex in _points.size():
		if _points[vertex].distance_to(at) < _radius:
			_strike(vertex, _places.size() - 1)


## Returns the arrays of the dented surface.
func get_arrays() -> Array:
	var pushed := _points.duplicate()
	var colors := _colors.duplicate()
	for vertex in pushed.size():
		if _scuffs[vertex] > 0.0:
			pushed[vertex] += _pushes[vertex].limit_length(_most)
			if not colors.is_empty():
				# The shade is a share of the light, and the colours are sRGB.
				var shade := pow(1.0 - Constants.SCUFF * minf(1.0, _scuffs[vertex]), 1.0 / 2.2)
				colors[vertex] *= Color(shade, shade, shade)
	var vertices := _to_metres.affine_inverse() * pushed
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = vertices
	arrays[Mesh.ARRAY_INDEX] = _indices
	if not _normals.is_empty():
		arrays[Mesh.ARRAY_NORMAL] = _renew_normals(vertices)
	if not colors.is_empty():
		arrays[Mesh.ARRAY_COLOR] = colors
	if not _uvs.is_empty():
		arrays[Mesh.ARRAY_TEX_UV] = _uvs
	return arrays


func _strike(vertex: int, blow: int) -> void:
	var share := smoothstep(0.0, 1.0, 1.0 - _points[vertex].distance_to(_places[blow]) / _radius)
	_pushes[vertex] += _blows[blow] * share
	_scuffs[vertex] += share * minf(1.0, _blows[blow].length() * 5.0 / _radius)


# Halves edges that are too long for their distance from the dent. The verdict depends on the edge
# alone, so faces that meet along it split it alike, and no crack opens.
func _divide(a: int, b: int, c: int, at: Vector3, depth: int) -> void:
	var ab := _length_if_too_long(_points[a], _points[b], at)
	var bc := _length_if_too_long(_points[b], _points[c], at)
	var ca := _length_if_too_long(_points[c], _points[a], at)
	if ab + bc + ca == 0.0 or depth == DEEPEST:
		_indices.append(a)
		_indices.append(b)
		_indices.append(c)
	elif ab < bc or ab < ca:
		_divide(b, c, a, at, depth)
	else:
		var middle := _get_middle(a, b)
		_divide(a, middle, c, at, depth + 1)
		_divide(middle, b, c, at, depth + 1)


func _length_if_too_long(a: Vector3, b: Vector3, at: Vector3) -> float:
	var length := a.distance_to(b)
	var longest := maxf(_radius / Constants.EDGES_A_RADIUS, at.distance_to((a + b) / 2.0) - _radius)
	# The margin keeps a round size, which floats hold only nearly, from splitting on one side only.
	return length if length > longest * 1.000137 else 0.0


func _get_middle(a: int, b: int) -> int:
	var edge := Vector2i(mini(a, b), maxi(a, b))
	if _middles.has(edge):
		return _middles[edge]
	var middle := _points.size()
	_middles[edge] = middle
	_points.append((_points[a] + _points[b]) / 2.0)
	if not _normals.is_empty():
		_normals.append((_normals[a] + _normals[b]).normalized())
	if not _colors.is_empty():
		_colors.append(_colors[a].lerp(_colors[b], 0.5))
	if not _uvs.is_empty():
		_uvs.append((_uvs[a] + _uvs[b]) / 2.0)
	_pushes.append(Vector3.ZERO)
	_scuffs.append(0.0)
	for blow in _places.size():
		_strike(middle, blow)
	return middle


func _renew_normals(vertices: PackedVector3Array) -> PackedVector3Array:
	var sums: Dictionary[int, Vector3] = {}
	for first in range(0, _indices.size(), 3):
		var a := _indices[first]
		var b := _indices[first + 1]
		var c := _indices[first + 2]
		if _scuffs[a] + _scuffs[b] + _scuffs[c] > 0.0:
			# Godot's faces run clockwise.
			var facing := (vertices[c] - vertices[a]).cross(vertices[b] - vertices[a])
			for corner: int in [a, b, c]:
				sums[corner] = sums.get(corner, Vector3.ZERO) + facing
	var normals := _normals.duplicate()
	for vertex in sums:
		if _scuffs[vertex] > 0.0 and sums[vertex] != Vector3.ZERO:
			normals[vertex] = sums[vertex].normalized()
	return normals
