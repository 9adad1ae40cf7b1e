extends SceneTree
# Checks the addon in this Godot, on this graphics card, with the cells that this game holds:
#     godot --path GAME -s addons/spanwright/self_test.gd
# Open the game in Godot's editor once before, so that the cells are imported. The exit status is 0 if all is well.

const Cell = preload("cell.gd")
const Constants = preload("constants.gd")
const Inspect = preload("self_test/inspect.gd")
const Stage = preload("self_test/stage.gd")

var _failures = 0


func _initialize():
	_run()


func _run():
	var stage = Stage.new()
	root.add_child(stage)
	yield(self, "idle_frame")
	_check("the script's hash is Spanwright's", Inspect.script_hash_is_right())
	stage.show_hash(true)
	var bits = yield(stage.picture(), "completed")
	_check("the shader's hash is the script's", Inspect.drawn_hash_is_right(bits))
	stage.show_hash(false)

	var paths = Inspect.find_cells("res://")
	_check("the game holds an exported cell", paths.size() > 0)
	for path in paths:
		var cell = Cell.new()
		cell.playing = false
		stage.add_child(cell)
		cell.cell = load(path) if ResourceLoader.exists(path) else null
		_check(path + " is imported and loads", cell.data.size() > 0)
		for state in Constants.STATES if cell.data.size() > 0 else []:
			cell.state = state
			_check("%s, %s: the vertex data survived the import" % [path, state], Inspect.vertices_are_intact(cell))

		var ends = cell.get_live_ends()
		if ends.size() > 0:
			stage.look_at_end(cell, ends[0]["position"])
			var pictures = []
			for burst in [true, false]:
				while cell.get_live_ends()[0]["burst"] != burst:
					cell.play_time += 1.0 / Constants.STEPS_PER_SECOND
				pictures.append(yield(stage.picture(), "completed"))
			_check(path + ": sparks fly on a burst", Inspect.bright_pixels(pictures[0]) > Inspect.bright_pixels(pictures[1]) + 20)
		cell.free()

	print("Spanwright: all is well." if _failures == 0 else "Spanwright: %d of the checks failed." % _failures)
	quit(0 if _failures == 0 else 1)


func _check(claim, holds):
	print(("ok      " if holds else "FAILED  ") + claim)
	if not holds:
		_failures += 1
