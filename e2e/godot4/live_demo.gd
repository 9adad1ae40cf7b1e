extends "harness.gd"
# Plays the demo: makes two streets at a key, and shoots a cable down with the mouse.

var stage
var demo


func press(key):
	var event = InputEventKey.new()
	event.keycode = key
	event.pressed = true
	stage.push_input(event)


func click(at):
	for pressed in [true, false]:
		var event = InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.pressed = pressed
		event.position = at
		stage.push_input(event)


func play():
	stage = add_stage(Vector2i(640, 360))
	stage.get_camera_3d().free()
	demo = load("res://demo/demo.tscn").instantiate()
	stage.add_child(demo)
	demo.street_number = 5
	report.streets = []
	for name in ["first", "second"]:
		press(KEY_R)
		demo.cell.playing = false
		demo.caption.hide()
		report.streets.append(demo.cell.get_cable_ids())
		await shoot(stage, name)

	var cell = demo.cell
	var eye = demo.walker
	var aims = cell.get_cable_ids().map(func(id): return cell.get_cable_point(id, 0.15))
	aims = aims.filter(func(at): return eye.is_position_in_frustum(at) and at.x > eye.position.x + 14.0)
	aims.sort_custom(func(p, q): return p.x < q.x)
	click(eye.unproject_position(aims[0]))
	report.cut = cell.get_cable_ids().filter(cell.is_cut)
	cell.play_time = 3.0
	cell.reduced_flashing = true
	var tip = cell.get_live_ends()[0].position
	var on_screen = eye.unproject_position(tip)
	report.tip = {"height": tip.y, "x": on_screen.x, "y": on_screen.y}
	await shoot(stage, "down")
	press(KEY_M)
	report.mended = cell.get_live_ends()
	await shoot(stage, "mended")
	demo.free()
