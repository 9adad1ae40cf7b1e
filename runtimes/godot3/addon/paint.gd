tool
# Buildings are painted by their vertices' colours, which Godot 3.2's importer leaves switched off.


static func use_vertex_colors(node):
	if node is MeshInstance and node.mesh:
		for surface in range(node.mesh.get_surface_count()):
			var material = node.mesh.surface_get_material(surface)
			if material and node.mesh.surface_get_format(surface) & Mesh.ARRAY_FORMAT_COLOR:
				material.vertex_color_use_as_albedo = true
	for child in node.get_children():
		use_vertex_colors(child)
