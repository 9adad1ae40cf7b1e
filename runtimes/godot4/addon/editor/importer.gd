@tool
extends GLTFDocumentExtension
## Imports a cell's [code].glb[/code] as a [SpanwrightCell], whatever its import settings are.

const Paint = preload("../paint.gd")

## The script of the imported scene's root.
const CELL_SCRIPT = "res://addons/spanwright/cell.gd"
## The name of the material of each mesh that is made for the cable shader.
const CABLE_MATERIAL = "cable"


## Returns the path of the scene that Godot has made of a file, or "" if it has not imported it.
static func find_copy(path: String) -> String:
	var settings := ConfigFile.new()
	settings.load(path + ".import")
	var copy: String = settings.get_value("remap", "path", "")
	return copy if copy.contains("godot/imported/") else ""


## Returns whether the file at [param path] was last imported as a cell, or is none.
static func has_imported(path: String) -> bool:
	var copy := find_copy(path)
	if FileAccess.file_exists(copy):
		for dependency in ResourceLoader.get_dependencies(copy):
			if dependency.ends_with(CELL_SCRIPT):
				return true
	var file := FileAccess.open(path, FileAccess.READ)
	if file == null:
		return true
	# The length of the JSON follows a header of 12 bytes, and 4 more name its type.
	file.seek(12)
	var length := mini(file.get_32(), file.get_length())
	file.seek(20)
	var json := JSON.new()
	json.parse(file.get_buffer(length).get_string_from_utf8())
	return not (json.data is Dictionary and _is_cell(json.data))


static func _is_cell(json: Dictionary) -> bool:
	var asset: Dictionary = json.get("asset", {})
	var nodes: Array = json.get("nodes", [])
	return asset.get("generator") == "Spanwright" and nodes.any(
			func(node: Dictionary) -> bool: return node.get("name") == "cables_taut"
	)


# Godot imports only the default scene, and the file has one for each state. This joins them,
# with any root node that is in no scene.
func _import_preflight(state: GLTFState, _extensions: PackedStringArray) -> Error:
	var json := state.json
	if not _is_cell(json):
		return ERR_SKIP
	var roots: Dictionary[int, bool] = {}
	for index: int in (json.nodes as Array).size():
		roots[index] = true
	for node: Dictionary in json.nodes:
		for child: int in node.get("children", []):
			roots.erase(child)
	json["scenes"] = [{"nodes": roots.keys()}]
	json["scene"] = 0
	state.json = json
	return OK


func _import_post(state: GLTFState, root: Node) -> Error:
	var meshes: Dictionary[ImporterMesh, bool] = {}
	for node: ImporterMeshInstance3D in root.find_children("*", "ImporterMeshInstance3D"):
		var material := node.mesh.get_surface_material(0)
		if material and material.resource_name == CABLE_MATERIAL and node.get_parent() == root:
			_keep_intact(node)
		else:
			meshes[node.mesh] = true
	var materials: Array[Material] = []
	for mesh in meshes:
		materials.append_array(_repaint(mesh))
	for material in materials:
		Paint.mark_srgb(material)
	root.set_script(load(CELL_SCRIPT))
	root.set(&"imported_from", state.base_path.path_join(state.filename + ".glb"))
	return OK


# Compression and levels of detail would spoil what the shader reads. The rest of the import leaves
# a finished mesh alone.
func _keep_intact(source: ImporterMeshInstance3D) -> void:
	var arrays := source.mesh.get_surface_arrays(0)
	arrays[Mesh.ARRAY_TANGENT] = null
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	mesh.surface_set_material(0, source.mesh.get_surface_material(0))
	var node := MeshInstance3D.new()
	node.name = source.name
	node.transform = source.transform
	node.mesh = mesh
	node.gi_mode = GeometryInstance3D.GI_MODE_DISABLED
	# The cell shows the right state on a node of its own.
	node.visible = not node.name.begins_with("cables_")
	source.replace_by(node)
	source.free()


# Returns the materials of the surfaces that it has converted.
func _repaint(mesh: ImporterMesh) -> Array[Material]:
	var source := mesh.duplicate() as ImporterMesh
	var repainted: Array[Material] = []
	mesh.clear()
	for surface in source.get_surface_count():
		var arrays := source.get_surface_arrays(surface).duplicate()
		var material := source.get_surface_material(surface)
		if Paint.is_linear(material, Mesh.ARRAY_FORMAT_COLOR if arrays[Mesh.ARRAY_COLOR] else 0):
			Paint.convert_to_srgb(arrays)
			repainted.append(material)
		var primitive := source.get_surface_primitive_type(surface)
		var title := source.get_surface_name(surface)
		mesh.add_surface(primitive, arrays, [], {}, material, title, source.get_surface_format(surface))
	return repainted
