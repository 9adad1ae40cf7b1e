extends "harness.gd"
# Draws a dressed cell, baked and then live, from each of some views.


func play():
	for kind in ["baked", "live"]:
		var stage = add_stage(Vector2i(480, 360), Color.WHITE)
		var cell = add_cell(input.id, stage) if kind == "baked" else SpanwrightCell.load_cell("res://%s.live.json" % input.id)
		if kind == "live":
			cell.playing = false
			stage.add_child(cell)
			report.ids = Array(cell.get_cable_ids())
		for view in input.views:
			cell.state = view.state
			stage.get_child(0).look_at_from_position(vector(view.eye), vector(view.target))
			await shoot(stage)
			await shoot(stage, "%s-%s" % [kind, view.name])
