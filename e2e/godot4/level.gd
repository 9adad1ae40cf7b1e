extends Node3D
# The shipped game: it says what its cells hold, and ends.


func _ready():
	for cell in get_children():
		cell.state = "broken"
		var shader = cell.find_child("cables", true, false).material_override.shader
		print("%s: %d live, shader %s" % [cell.name, cell.get_live_ends().size(), shader.code.contains("sw_vertex")])
	get_tree().quit()
