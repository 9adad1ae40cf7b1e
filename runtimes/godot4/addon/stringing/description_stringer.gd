@tool
extends "stringer.gd"
## Strings a description. Nothing here touches the scene tree, so it can run on any thread.

const BoxWorld = preload("pick/box_world.gd")
const Layout = preload("layout/layout.gd")


func _init(description: Dictionary) -> void:
	steps.once(_lay_out.bind(description))


func _lay_out(given: Dictionary) -> void:
	_description = Description.new(given, problems)
	if problems.errors:
		return
	var layout := Layout.new(_description, problems)
	if problems.errors:
		return
	poles = layout.poles
	cables.data.poles = poles.map(_describe)
	_add_stringing(BoxWorld.new(layout), layout.buildings)


static func _describe(pole: Building) -> Dictionary:
	return {"id": pole.id, "recipe": pole.recipe.source.id, "at": pole.source.at, "yaw": pole.source.yaw}
