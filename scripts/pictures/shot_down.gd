extends "harness.gd"
# The demo's live cell at night, with some cables down and others still falling.


func play():
	var stage = add_stage(Vector2i(1280, 720))
	stage.msaa_3d = Viewport.MSAA_4X
	var demo = load("res://demo/demo.tscn").instantiate()
	demo.cell.playing = false
	stage.add_child(demo)
	var cell = demo.cell
	var eye = demo.walker
	eye.make_current()
	demo.caption.hide()
	demo.setting.set_night(true)
	cell.state = "slack"
	cell.glow_lights = 4
	var ahead = eye.position - 10.0 * eye.basis.z
	var near = cell.intersect_sphere(Vector3(ahead.x, eye.position.y + 4.0, ahead.z), 5.0)
	for index in min(6, near.size()):
		cell.play_time = [0.0, 0.0, 2.1, 2.2, 2.3, 2.4][index]
		cell.cut(near[index].cable, [0.75, 0.2, 0.3, 0.65, 0.4, 0.7][index])
	cell.play_time = 3.02
	await shoot(stage)
	await shoot(stage, "shot")
	# Forward+ may never exit if it is told to while it still compiles pipelines.
	demo.free()
	for _frame in 20:
		OS.delay_msec(500)
		await process_frame
