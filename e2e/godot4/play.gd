extends "harness.gd"
# Drives the node as a game would, and presses the demo's keys.


func play():
	await use_both_ways()
	await run_clock()
	await hear_signals()
	await play_demo()
	misuse()
	time_calls()


func drawn(cell):
	var found = []
	for node in cell.find_children("*", "MeshInstance3D", true, false):
		if node.is_visible_in_tree() and node.mesh:
			found.append("%s %s" % [node.name, "shaded" if node.material_override is ShaderMaterial else "plain"])
	found.sort()
	return found


func use_both_ways():
	var dragged = load("res://break.glb").instantiate()
	report.early_ends = dragged.get_live_ends().size()
	root.add_child(dragged)
	report.drawn = []
	for cell in [dragged, add_cell("break"), load("res://released.tscn").instantiate()]:
		var copy = cell.duplicate()
		if not cell.is_inside_tree():
			root.add_child(cell)
		root.add_child(copy)
		copy.state = "taut"
		await process_frame
		report.drawn.append([drawn(cell), drawn(copy)])
		report.get_or_add("states", []).append([cell.get_shown_state(), copy.get_shown_state()])
		report.saved = [cell.playing, cell.play_time, cell.powered, cell.draw_distance, cell.light_energy]
		cell.free()
		copy.free()


func run_clock():
	var cell = add_cell("break")
	for name in ["stopped", "playing", "tree paused"]:
		cell.playing = name != "stopped"
		paused = name == "tree paused"
		var before = cell.play_time
		await steps(3)
		report[name] = cell.play_time > before
	paused = false
	cell.get_live_ends()[0].position.x += 5
	report.end = list(cell.get_live_ends()[0].position)
	cell.position.x = 100
	report.moved = list(cell.get_live_ends()[0].position)
	await steps(2)
	report.wall = cast(Vector3(110, 5, 0), Vector3(130, 5, 0)).position.x
	cell.free()


func hear_signals():
	var cell = add_cell("break")
	var heard = []
	var bursts = []
	var shocks = []
	cell.state_changed.connect(func(state): heard.append(state))
	cell.live_end_burst.connect(func(cable, at): bursts.append([cable, list(at)]))
	cell.body_entered_reach.connect(func(body, _cable): heard.append("in " + body.name))
	cell.body_exited_reach.connect(func(body, _cable): heard.append("out " + body.name))
	cell.body_shocked.connect(func(body, _cable): shocks.append(body))
	var player = CharacterBody3D.new()
	player.name = "player"
	player.shape_owner_add_shape(player.create_shape_owner(player), SphereShape3D.new())
	var end = cell.get_live_ends()[0].position
	player.position = end + Vector3(0, 0, 5)
	root.add_child(player)
	await steps(4)
	player.position = end
	await steps(4)
	# Five frames a second: each covers four steps.
	for frame in 10:
		cell.play_time = (frame + 1) * 0.2
	report.bursts = bursts.duplicate()
	report.shocks = shocks.size()
	cell.reduced_flashing = true
	cell.play_time = 0.0
	bursts.clear()
	shocks.clear()
	for frame in 40:
		cell.play_time = (frame + 1) * 0.05
	report.calm = [bursts.size(), shocks.size()]
	for change in [["powered", false], ["powered", true], ["state", "broken"], ["state", "taut"]]:
		cell.set(change[0], change[1])
		await steps(4)
	report.heard = heard.duplicate()
	cell.free()
	player.free()


func play_demo():
	var demo = load("res://demo/demo.tscn").instantiate()
	root.add_child(demo)
	demo.walker.position = demo.cell.get_live_ends()[0].position + Vector3.UP * 1.5
	await steps(40)
	report.hurt = demo.health.value < 100
	report.crackled = demo.crackle.get_children().any(func(voice): return voice.has_stream_playback())
	for key in [KEY_4, KEY_P, KEY_B, KEY_SPACE, KEY_N, KEY_T]:
		var event = InputEventKey.new()
		event.keycode = key
		event.pressed = true
		root.push_input(event)
	var cell = demo.cell
	report.keys = [cell.state, cell.powered, cell.is_wire_on(input.wire), cell.playing, demo.setting.night]
	report.thrown = demo.get_child(-1) is RigidBody3D
	demo.free()


func misuse():
	var cell = add_cell("break")
	cell.state = "melted"
	cell.set_wire_on("no such wire", true)
	report.state = cell.state
	report.warnings = [Array(cell._get_configuration_warnings())]
	cell.cell = null
	report.warnings.append(Array(cell._get_configuration_warnings()))
	cell.cell = load("res://demo/demo.tscn")
	report.warnings.append(Array(cell._get_configuration_warnings()))
	report.emptied = [cell.get_live_ends(), cell.get_wire_ids(), cell.get_sea_height(0, 0)]
	cell.free()


func time_calls():
	report.loads = []
	for _run in 9:
		var start = Time.get_ticks_usec()
		var loaded = add_cell("town")
		report.loads.append((Time.get_ticks_usec() - start) / 1000.0)
		loaded.free()
	var cell = add_cell("town")
	cell.state = "broken"
	report.calls = []
	for frame in 61:
		cell.play_time = frame / 60.0
		var start = Time.get_ticks_usec()
		report.ends = cell.get_live_ends().size()
		report.calls.append((Time.get_ticks_usec() - start) / 1000.0)
	cell.free()
