extends "harness.gd"
# Takes each of the input's shots.


func play():
	var stage = add_stage(Vector2i(480, 270), Color(0.3, 0.3, 0.3))
	var camera = stage.get_camera_3d()
	var cell
	for shot in input:
		if shot.has("cell"):
			if cell:
				cell.free()
			if shot.cell is Dictionary:
				cell = await SpanwrightCell.string_cell_async(shot.cell)
			else:
				cell = SpanwrightCell.load_cell("res://" + shot.cell) if shot.cell.ends_with(".json") else add_cell(shot.cell, stage)
			cell.playing = false
			if not cell.is_inside_tree():
				stage.add_child(cell)
		if shot.has("eye"):
			camera.look_at_from_position(vector(shot.eye), vector(shot.target))
		if shot.has("cut"):
			cell.call("cut", cell.call("get_cable_ids")[0], shot.cut)
		if shot.has("mend"):
			cell.call("mend", cell.call("get_cable_ids")[0])
		for key in shot.get("set", {}):
			cell.set(key, shot["set"][key])
		await process_frame
		await shoot(stage, shot.name)
