@tool
extends RefCounted
## Makes buildings the same colour in all three renderers.
##
## They are painted by their vertices, in glTF's linear colours. The Compatibility renderer takes
## every colour for sRGB, so they are turned into that, and their materials are told.


## Repaints the meshes in and under [param node], unless the importer has done it.
static func use_vertex_colors(node: Node) -> void:
	var meshes: Dictionary[ArrayMesh, bool] = {}
	_find_linear_meshes(node, meshes)
	var materials: Array[Material] = []
	for mesh in meshes:
		materials.append_array(_repaint(mesh))
	for material in materials:
		mark_srgb(material)


## Returns whether a surface has vertex colours that are still linear.
static func is_linear(material: Material, format: int) -> bool:
	var standard := material as BaseMaterial3D
	return standard and not standard.vertex_color_is_srgb and format & Mesh.ARRAY_FORMAT_COLOR != 0


## Turns the colours of a surface's arrays into sRGB.
static func convert_to_srgb(arrays: Array) -> void:
	var colors: PackedColorArray = arrays[Mesh.ARRAY_COLOR]
	for index in colors.size():
		colors[index] = colors[index].linear_to_srgb()
	arrays[Mesh.ARRAY_COLOR] = colors


## Tells a material that its surfaces have been converted.
static func mark_srgb(material: Material) -> void:
	var standard := material as BaseMaterial3D
	standard.vertex_color_use_as_albedo = true
	standard.vertex_color_is_srgb = true


# Meshes in the cable shader are hidden, or have an override.
static func _find_linear_meshes(node: Node, found: Dictionary[ArrayMesh, bool]) -> void:
	for child in node.get_children():
		var drawn := child as MeshInstance3D
		if drawn and drawn.visible and drawn.material_override == null and drawn.mesh is ArrayMesh:
			var mesh := drawn.mesh as ArrayMesh
			for surface in mesh.get_surface_count():
				if is_linear(mesh.surface_get_material(surface), mesh.surface_get_format(surface)):
					found[mesh] = true
		_find_linear_meshes(child, found)


static func _repaint(mesh: ArrayMesh) -> Array[Material]:
	var source := mesh.duplicate() as ArrayMesh
	var repainted: Array[Material] = []
	mesh.clear_surfaces()
	# The importer's is compressed and the new surfaces are not. Forward+ would take its depth from
	# a cube of one metre, and draw nothing.
	mesh.shadow_mesh = null
	for surface in source.get_surface_count():
		var arrays := source.surface_get_arrays(surface)
		var material := source.surface_get_material(surface)
		if is_linear(material, source.surface_get_format(surface)):
			convert_to_srgb(arrays)
			repainted.append(material)
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
		mesh.surface_set_material(surface, material)
	return repainted
