@tool
extends Node3D
## The part of [SpanwrightCell] that holds what is drawn. Each script in this folder adds one job to the last.

const Constants = preload("../constants.gd")
const Drawing = preload("../drawing.gd")
const InPlay = preload("../live/in_play.gd")
const Play = preload("../play.gd")

## The contents of the [code].cell.json[/code]. It is empty while no cell is loaded.
var data: Dictionary:
	get:
		return _get_drawing().data
	set(value):
		_get_drawing().data = value

var _drawing: Drawing
var _in_play: InPlay
var _play := Play.new()


## See [method SpanwrightCell.reload].
func reload() -> void:
	pass


# The root of an imported scene gets its children after its properties, so it loads when needed.
func _get_drawing() -> Drawing:
	if _drawing == null:
		reload()
	return _drawing


func _live() -> InPlay:
	_get_drawing()
	return _in_play


func _show() -> void:
	if _drawing and not _play.state.is_empty():
		_drawing.show_play(_play)
