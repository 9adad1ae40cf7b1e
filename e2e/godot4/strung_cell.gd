extends "harness.gd"
# Strings through SpanwrightCell, as a game does: a description, and a scene with markers.

const MarkedLevel = preload("res://marked_level.gd")
const STATES = ["taut", "slack", "broken", "fallen"]

var frames = 0


func _process(_delta):
	frames += 1
	# The clock is not real here, so the other thread is given time.
	OS.delay_usec(200)


func play():
	var cell = SpanwrightCell.string_cell(input.street)
	root.add_child(cell)
	report.street = describe(cell)
	report.poles = [cell.data.poles.size(), cell.get_node("Poles").multimesh.instance_count]
	cell.state = "slack"
	cell.cut(cell.get_cable_ids()[0], 0.4)
	report.cut = cell.get_form(cell.get_cable_ids()[0])
	var copy = cell.duplicate()
	cell.free()
	root.add_child(copy)
	report.copy = [copy.get_cable_ids().size(), copy.get_cable_ids().filter(copy.is_cut).size(), copy.state, copy.has_node("Poles")]
	copy.glow_lights = 1
	report.glows = copy.data.glows
	copy.free()

	frames = 0
	cell = await SpanwrightCell.string_cell_async(input.street)
	report.street_frames = frames
	root.add_child(cell)
	report.street_in_background = describe(cell)
	cell.free()
	report.refused = [SpanwrightCell.string_cell({}), await SpanwrightCell.string_cell_async({"cell": 3})]

	# Godot's own types serve as well as JSON's.
	var hook = {id = &"hook", kind = "wallTop", at = Vector3(1, 0.5, 0.5)}
	var wall = {id = "wall", at = Vector3i(-1, 0, 0), size = PackedFloat32Array([2, 20, 6]), fixings = [hook]}
	var buildings = [{id = "a", recipe = "wall", at = Vector3.ZERO}, {id = "b", recipe = "wall", at = [20, 0, 0], yaw = 180}]
	cell = SpanwrightCell.string_cell({
		recipes = [{id = "wall", kind = "building", parts = [wall]}],
		cell = {id = "pair", style = "Steampunk", mess = 1, seed = 1, buildings = buildings},
	})
	report.native = cell.get_cable_ids()
	cell.free()
	await string_markers()


func string_markers():
	var level = MarkedLevel.build(input.level)
	root.add_child(level)
	level.transform = Transform3D(Basis(Vector3.UP, 0.7), Vector3(30, -12, 8))
	var options = {"mess": 1, "seed": 3}
	var cell = SpanwrightCell.string_markers(level, options)
	report.is_child = cell.get_parent() == level
	report.markers = describe(cell, level.global_transform.affine_inverse())
	cell.free()

	# What moves is no obstacle, and nor is what is on another layer.
	MarkedLevel.add_box(level, CharacterBody3D.new(), [20, 5, 0], [60, 20, 1])
	MarkedLevel.add_box(level, StaticBody3D.new(), [20, 5, 0], [60, 20, 1]).collision_layer = 2
	frames = 0
	cell = await SpanwrightCell.string_markers_async(level, options)
	report.marker_frames = frames
	report.markers_in_background = describe(cell, level.global_transform.affine_inverse())
	cell.free()
	cell = SpanwrightCell.string_markers(level, options, 3)
	report.walled = describe(cell, level.global_transform.affine_inverse()).taut
	cell.free()

	report.refused.append(SpanwrightCell.string_markers(level, {"ground": {}}))
	MarkedLevel.add_marker(level, "fixing_walltop", [0, 0, 0])
	report.refused.append(SpanwrightCell.string_markers(level))
	level.get_node("fixing_walltop").free()
	level.queue_free()
	report.refused.append(await SpanwrightCell.string_markers_async(level))
	for is_in_tree in [false, true]:
		var empty = Node3D.new()
		if is_in_tree:
			root.add_child(empty)
		report.refused.append(SpanwrightCell.string_markers(empty))
		empty.free()


func describe(cell, into = Transform3D.IDENTITY):
	var states = {"first": cell.get_shown_state(), "ends": cell.get_live_ends().size()}
	for state in STATES:
		cell.state = state
		states[state] = cell.get_cable_ids().map(func(id):
			var pieces = cell.get_pieces(id).map(func(piece):
				return {"role": piece.role, "points": Array(piece.points).map(func(point): return list(into * point))}
			)
			return {"id": id, "form": cell.get_form(id), "pieces": pieces}
		)
	return states
