extends SceneTree
## Checks the addon in this Godot, on this graphics card, with the cells that this game holds.
##
## Open the game in the editor once, so that the cells are imported. The exit status is 0 if all is well.
## [codeblock lang=text]
## godot --path GAME -s addons/spanwright/self_test.gd
## [/codeblock]

const Cell = preload("cell.gd")
const Constants = preload("constants.gd")
const Inspect = preload("self_test/inspect.gd")
const Stage = preload("self_test/stage.gd")

var _failures: int = 0
var _stage := Stage.new()


func _initialize() -> void:
	root.add_child(_stage)
	await process_frame
	_check("the script's hash is Spanwright's", Inspect.script_hash_is_right())
	_stage.show_hash(true)
	_check("the shader's hash is the script's", Inspect.drawn_hash_is_right(await _stage.picture()))
	_stage.show_hash(false)

	var paths := Inspect.find_cells("res://")
	_check("the game holds an exported cell", not paths.is_empty())
	for path in paths:
		var cell := Cell.new()
		cell.playing = false
		_stage.add_child(cell)
		cell.cell = load(path) if ResourceLoader.exists(path) else null
		_check(path + " is imported and loads", not cell.data.is_empty())
		if not cell.data.is_empty():
			await _check_cell(cell, path)
		cell.free()

	var failed := "Spanwright: %d of the checks failed." % _failures
	print("Spanwright: all is well." if _failures == 0 else failed)
	quit(0 if _failures == 0 else 1)


func _check_cell(cell: Cell, path: String) -> void:
	for state: String in Constants.STATES:
		cell.state = state
		var claim := "%s, %s: the vertex data survived the import" % [path, state]
		_check(claim, Inspect.vertices_are_intact(cell))
	var ends := cell.get_live_ends()
	if ends.is_empty():
		return
	_stage.look_at_end(cell, ends[0].position)
	var bright: Array[int] = []
	for burst: bool in [true, false]:
		while cell.get_live_ends()[0].burst != burst:
			cell.play_time += 1.0 / Constants.STEPS_PER_SECOND
		bright.append(Inspect.bright_pixels(await _stage.picture()))
	_check(path + ": sparks fly on a burst", bright[0] > bright[1] + 20)


func _check(claim: String, holds: bool) -> void:
	print(("ok      " if holds else "FAILED  ") + claim)
	if not holds:
		_failures += 1
