@tool
extends EditorPlugin
# Opens a scene with a cell of each kind, exports again under it, and reports what the editor shows each time.

var report = []


func _enter_tree():
	if OS.get_cmdline_user_args().has("re-export"):
		run.call_deferred()


func frames(count):
	for _frame in count:
		await get_tree().process_frame


func run():
	var input = JSON.parse_string(FileAccess.get_file_as_string("res://input.json"))
	var files = EditorInterface.get_resource_filesystem()
	await files.sources_changed
	await frames(10)
	EditorInterface.open_scene_from_path("res://level.tscn")
	await frames(10)
	await describe()
	for arguments in input.exports:
		# Godot tells that a file has changed by its time, in whole seconds.
		OS.delay_msec(1100)
		OS.execute(input.node, arguments)
		files.scan_sources()
		await files.sources_changed
		await frames(20)
		await describe()
	EditorInterface.save_scene_as("res://level.tscn", false)
	var file = FileAccess.open("res://report.json", FileAccess.WRITE)
	file.store_string(JSON.stringify(report))
	file.close()
	get_tree().quit()


func describe():
	var cells = []
	for cell in EditorInterface.get_edited_scene_root().get_children():
		var triangles = []
		for node in cell.find_children("cables*", "MeshInstance3D", true, false):
			if node.is_visible_in_tree() and node.material_override is ShaderMaterial:
				triangles.append(node.mesh.surface_get_array_index_len(0) / 3)
		cells.append({
			"name": cell.data.get("name", ""),
			"state": cell.get_shown_state(),
			"triangles": triangles,
			"wire_is_live": is_same(
				cell.find_child("wire_*", true, false).material_override, cell._drawing.wires._drawn.values()[0]._solid
			),
			"drawings": cell.find_children("Harbour", "", true, false).size(),
			"warnings": Array(cell._get_configuration_warnings()),
			"busy": ([cell] + cell.find_children("*", "", true, false)).any(
				func(node): return node.is_processing() or node.is_physics_processing()
			),
		})
	report.append(cells)
