@tool
extends RefCounted
## The dents that play has made in one building. Its nodes get dented copies of their meshes.

const Constants = preload("../constants.gd")
const DentedSurface = preload("dented_surface.gd")

var _prop: Dictionary
var _node: Node3D
var _count: int = 0
var _sources: Dictionary[MeshInstance3D, Mesh] = {}
var _surfaces: Dictionary[MeshInstance3D, Array] = {}


func _init(prop: Dictionary, node: Node3D) -> void:
	_prop = prop
	_node = node


## Adds a dent at a global point, against a global normal. Returns whether it did: a building takes
## only so many.
func add(at: Vector3, normal: Vector3, strength: float) -> bool:
	if _count >= Constants.MOST_HITS or not is_instance_valid(_node) or not _node.is_inside_tree():
		return false
	if _count == 0:
		_take_meshes()
	_count += 1
	var to_metres := _get_metric_frame()
	for drawn in _surfaces:
		var mesh := ArrayMesh.new()
		for surface: DentedSurface in _surfaces[drawn]:
			var index := mesh.get_surface_count()
			surface.dent(to_metres * at, (to_metres.basis * normal).normalized(), strength)
			mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, surface.get_arrays())
			mesh.surface_set_material(index, _sources[drawn].surface_get_material(index))
		drawn.mesh = mesh
	return true


## Gives the nodes their own meshes back.
func remove_all() -> void:
	for drawn in _sources:
		drawn.mesh = _sources[drawn]
	_sources.clear()
	_surfaces.clear()
	_count = 0


# From the world to a frame that moves with the building, but is neither scaled nor mirrored.
func _get_metric_frame() -> Transform3D:
	return _node.global_transform.orthonormalized().affine_inverse()


func _take_meshes() -> void:
	for node: Node in [_node] + _node.get_children():
		var drawn := node as MeshInstance3D
		# What the game has put on the building has another owner, or none.
		if drawn == null or drawn.mesh == null or drawn.owner != _node.owner:
			continue
		var to_metres := _get_metric_frame() * drawn.global_transform
		_sources[drawn] = drawn.mesh
		_surfaces[drawn] = []
		for index in drawn.mesh.get_surface_count():
			var arrays := drawn.mesh.surface_get_arrays(index)
			_surfaces[drawn].append(DentedSurface.new(arrays, to_metres, _prop.radius, _prop.maxDeformDelta))
