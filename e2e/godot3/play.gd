extends "harness.gd"
# Drives the node as a game would, and presses the demo's keys.


func play():
	var demo = open_demo()
	var cell = demo.cell
	for name in ["stopped", "playing", "tree paused"]:
		cell.playing = name != "stopped"
		paused = name == "tree paused"
		var before = cell.play_time
		yield(create_timer(0.1), "timeout")
		yield(self, "idle_frame")
		yield(self, "idle_frame")
		report[name] = cell.play_time > before
	paused = false

	report.registered = cell is SpanwrightCell
	yield(self, "physics_frame")
	report.wall = cell.get_world().direct_space_state.intersect_ray(Vector3(10, 5, 0), Vector3(30, 5, 0)).position.x
	report.painted = cell.find_node("building_a_node", true, false).mesh.surface_get_material(0).vertex_color_use_as_albedo

	var end = cell.get_live_ends()[0].position
	cell.translation = Vector3(100, 0, 0)
	report.moved = (cell.get_live_ends()[0].position - end).x

	for key in [KEY_4, KEY_P, KEY_B, KEY_SPACE, KEY_N]:
		var event = InputEventKey.new()
		event.scancode = key
		event.pressed = true
		Input.parse_input_event(event)
	yield(self, "idle_frame")
	report.keys = [cell.state, cell.powered, cell.is_wire_on(input.wire), cell.playing, demo.setting.night]

	cell.state = "melted"
	cell.set_wire_on("no such wire", true)
	report.state = cell.state

	var Sparks = load("res://addons/spanwright/sparks.gd")
	report.hashes = []
	for pair in input.pairs:
		report.hashes.append(str(Sparks.spark_hash(int(pair[0]), int(pair[1]))))
