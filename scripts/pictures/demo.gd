extends "harness.gd"
# The demo as it opens, at night.


func play():
	var stage = add_stage(Vector2i(1280, 720))
	stage.msaa_3d = Viewport.MSAA_4X
	var demo = load("res://demo/demo.tscn").instantiate()
	demo.cell.playing = false
	stage.add_child(demo)
	demo.walker.make_current()
	demo.setting.set_night(true)
	demo.cell.play_time = input.time
	await shoot(stage)
	await shoot(stage, "dusk")
