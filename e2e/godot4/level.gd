extends Node3D
# The shipped game: it says what its cells hold, and ends.

const DESCRIPTION = """{}"""


func _ready():
	for cell in get_children():
		cell.state = "broken"
		var shader = cell.find_child("cables", true, false).material_override.shader
		print("%s: %d live, shader %s" % [cell.name, cell.get_live_ends().size(), shader.code.contains("sw_vertex")])
	var live = SpanwrightCell.load_cell("res://live/glow.live.json")
	var strung = SpanwrightCell.string_cell(JSON.parse_string(DESCRIPTION))
	for cell in [live, strung]:
		add_child(cell)
		cell.glow_lights = 1
		print("Live: cut %s, %d glows" % [cell.cut(cell.get_cable_ids()[0]), cell.data.glows.size()])
	get_tree().quit()
