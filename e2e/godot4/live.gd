extends "harness.gd"
# Plays with a live cell, and reports what a game would see.

const STATES = ["taut", "slack", "broken", "fallen"]


func pieces_of(cell, id):
	return cell.get_pieces(id).map(func(piece): return {"role": piece.role, "points": Array(piece.points).map(list)})


func add_live(file = "town"):
	var cell = SpanwrightCell.load_cell("res://%s.live.json" % file)
	cell.playing = false
	root.add_child(cell)
	return cell


func lights():
	var found = []
	var waiting = [root]
	while waiting:
		var node = waiting.pop_back()
		waiting.append_array(node.get_children(true))
		if node is OmniLight3D and node.is_visible_in_tree():
			found.append({"x": node.global_position.x, "energy": node.light_energy})
	return found


func play():
	var cell = add_live()
	var ids = cell.get_cable_ids()
	report.ids = ids
	report.wires = cell.get_wire_ids()
	for state in STATES:
		cell.state = state
		report[state] = {
			"forms": ids.map(cell.get_form),
			"pieces": ids.map(func(id): return pieces_of(cell, id)),
			"ends": cell.get_live_ends().map(func(end): return [end.cable, end.light]),
			"lights": lights().size(),
		}

	cell.state = "slack"
	cell.play_time = 1.0
	SpanwrightCell.set_wind(Vector3(3, 0, 1), 0.5, 0.7)
	cell.blast(vector(input.centre), 20.0)
	cell.play_time = 1.5
	report.swayed = ids.map(func(id): return list(cell.get_cable_point(id, 0.3)))
	var at = cell.get_cable_point(ids[0], 0.3)
	var hit = cell.intersect_ray(at + Vector3.DOWN * 0.02, at + Vector3.UP * 0.02, 0.01)
	report.hit = [hit.cable, hit.along, cell.intersect_ray(Vector3(0, 90, 0), Vector3(9, 90, 0))]
	SpanwrightCell.set_wind(Vector3.ZERO, 0.0)

	var landed = []
	cell.cable_landed.connect(func(id, _at): landed.append(id))
	for index in ids.size():
		cell.cut(ids[index], (index % 11) / 10.0)
	cell.play_time = 2.0
	report.falling = cell.get_live_ends().map(func(end): return [end.cable, list(end.position)])
	cell.play_time = 4.5
	report.landed = landed.duplicate()
	cell.state = "taut"
	report.cut = ids.map(func(id): return pieces_of(cell, id))
	for id in ids:
		cell.mend(id)
	report.mended = [ids.map(cell.get_form), cell.get_live_ends()]

	cell.play_time = 10.0
	report.within = [
		cell.set_powered_within(vector(input.centre), 2.0, false),
		cell.cut_within(vector(input.centre), 3.0),
		cell.set_state_within(vector(input.centre) + Vector3(20, 0, 0), 3.0, "fallen"),
	]
	cell.play_time = 13.0
	report.near = cell.get_live_ends_near(vector(input.centre), 15.0).map(func(end): return end.cable)
	report.saved = JSON.parse_string(JSON.stringify(cell.save()))
	cell.restore(input.saved)
	report.restored = [cell.get_shown_state(), ids.filter(cell.is_cut), pieces_of(cell, input.saved.cables.keys()[0])]
	cell.restore({"version": 1})
	cell.cut("nothing")
	report.missing = SpanwrightCell.load_cell("res://nowhere.live.json")
	cell.free()

	pull_knots()
	await rest_on_physics()
	await share_lights()
	await stream()


func pull_knots():
	var cell = add_live("tied")
	var ids = cell.get_cable_ids()
	var all_of = func(each): return ids.map(func(id): return pieces_of(each, id))
	report.tied = []
	for id in ids:
		cell.cut(id, 0.6)
		cell.play_time += 0.5
		var falling = all_of.call(cell)
		cell.play_time += 2.5
		var copy = cell.duplicate()
		report.tied.append({"falling": falling, "down": all_of.call(cell), "copied": all_of.call(copy), "forms": ids.map(cell.get_form)})
		copy.free()
		cell.mend(id)
	cell.free()


func rest_on_physics():
	var cell = add_live()
	cell.position.y = 5.0
	for body in [StaticBody3D.new(), CharacterBody3D.new()]:
		var shape = CollisionShape3D.new()
		shape.shape = BoxShape3D.new()
		shape.shape.size = Vector3(500, 1, 500)
		body.add_child(shape)
		body.position.y = 6.5 if body is StaticBody3D else 8.0
		cell.add_sibling(body)
	await steps(2)
	for id in cell.get_cable_ids():
		cell.cut(id, 1.0)
	cell.play_time = 3.0
	report.lowest = cell.get_live_ends().map(func(end): return end.position.y).min()
	cell.free()


func share_lights():
	var camera = Camera3D.new()
	root.add_child(camera)
	var cells = [add_live(), add_live()]
	cells[1].position.x = 200.0
	for cell in cells:
		cell.state = "broken"
		cell.reduced_flashing = true
	report.own_lights = lights().size()
	SpanwrightCell.set_light_budget(3)
	report.shared = []
	for x in [0.0, 220.0]:
		camera.position.x = x
		for _frame in 60:
			await process_frame
			report.shared.append(lights())
	var nearest = cells[1].get_live_ends_near(camera.position, 100.0)
	report.lit_places = range(nearest.size()).filter(func(index): return nearest[index].light)
	for cell in cells:
		cell.free()
	await steps(2)
	report.lights_left = lights().size()


func stream():
	report.objects = []
	for _round in 4:
		var cell = add_live()
		cell.state = "broken"
		cell.cut(cell.get_cable_ids()[0])
		await steps(3)
		cell.queue_free()
		await steps(3)
		report.objects.append(Performance.get_monitor(Performance.OBJECT_COUNT))
