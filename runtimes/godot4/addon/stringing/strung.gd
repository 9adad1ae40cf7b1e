@tool
extends Resource
## The cables that a cell was strung with. It is a resource so that a duplicate of the cell shares it.

const CableSet = preload("../live/cable_set.gd")
const StrungDrawing = preload("look/strung_drawing.gd")

## They are not saved with a scene.
var cables: CableSet

var _drawing: StrungDrawing


func _init(drawing: StrungDrawing = null) -> void:
	_drawing = drawing
	if drawing:
		cables = drawing.cables.source


## Returns the drawing that came with the cables, and after that a new one each time.
func take_drawing() -> StrungDrawing:
	var drawing := _drawing
	_drawing = null
	if drawing == null:
		drawing = StrungDrawing.new()
		drawing.build(cables)
		drawing.dress()
	return drawing
