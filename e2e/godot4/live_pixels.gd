extends "harness.gd"
# Draws each cell baked and live from one place, and counts the draw calls.


func play():
	var stage = add_stage(Vector2i(480, 300), Color("6a80b0"))
	stage.get_camera_3d().look_at_from_position(Vector3(-6, 1.8, 1), Vector3(8, 4.5, -1))
	await shoot(stage, "empty")
	for path in input.paths:
		var cell = SpanwrightCell.load_cell("res://" + path)
		cell.playing = false
		cell.play_time = 1.0
		cell.state = "broken"
		stage.add_child(cell)
		await shoot(stage, path)
		report[path] = stage.get_render_info(Viewport.RENDER_INFO_TYPE_VISIBLE, Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME)
		if path == input.paths[-1]:
			cell.detail_distance = 0.0
			await shoot(stage, "far")
			cell.detail_distance = 70.0
			cell.set_powered_within(Vector3.ZERO, 200.0, false)
			await shoot(stage, "dark")
		cell.free()
