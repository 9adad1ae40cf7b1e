@tool
extends RefCounted
## Strings one cell, in short steps. Each source of buildings extends it.

const Building = preload("layout/building.gd")
const Cable = preload("pick/cable.gd")
const Description = preload("input/description.gd")
const Fixing = preload("layout/fixing.gd")
const Ids = preload("input/ids.gd")
const Pick = preload("pick/pick.gd")
const Problems = preload("input/problems.gd")
const Steps = preload("steps.gd")
const StrungSet = preload("strung_set.gd")
const Wishes = preload("pick/wishes.gd")
const World = preload("pick/world.gd")

## The work that is left.
var steps := Steps.new()
## If it has errors once the work is done, [member cables] is of no use.
var problems := Problems.new()
## The result.
var cables := StrungSet.new()
## The automatic poles.
var poles: Array[Building] = []
## The work includes the shapes of every state, so that no change of state waits for them.
var prepares_every_state := false

var _description: Description
var _world: World
var _buildings: Dictionary[String, Building]
var _pick: Pick
var _wishes: Wishes


## Lets go of all that only the work needed, which takes a step's time by itself.
func tidy() -> void:
	steps = Steps.new()
	_pick = null
	_wishes = null


func _add_stringing(world: World, buildings: Dictionary[String, Building]) -> void:
	var cell := _description.cell
	_world = world
	_buildings = buildings
	world.set_rules(cell.get("rules", {}))
	_pick = Pick.new(world, int(cell.seed), _description.style.sagScale)
	steps.each(Ids.in_order(buildings), _pick.add)
	steps.each(_pick.poles, _pick.join_poles)
	steps.each(_pick.seekers, _pick.seek)
	steps.once(_apply_wishes)


func _apply_wishes() -> void:
	_wishes = Wishes.new(_description, _buildings, problems)
	steps.each(Ids.sorted(_description.cell.cables), _wishes.choose)
	steps.each(_pick.crowded, _ration)
	steps.each(_pick.cables, _wishes.offer)
	steps.once(_list_cables)


func _ration(fixing: Fixing) -> void:
	for cable: Cable in _pick.ration(fixing):
		_wishes.refuse(cable)


func _list_cables() -> void:
	var cell := _description.cell
	var origin := _world.origin
	cables.begin(_world, _wishes.styles)
	cables.data.merge({"id": cell.id, "state": cell.state, "wires": []}, true)
	cables.data.origin = [origin.x, origin.y, origin.z]
	for style in _wishes.styles:
		cables.styles.append(_description.get_row(style.id))
	var ids := PackedStringArray(_wishes.cables.keys())
	ids.sort()
	steps.each(ids, _add_cable)


func _add_cable(id: String) -> void:
	cables.add(id, _wishes.cables[id])
	if prepares_every_state:
		cables.prepare(cables.ids.size() - 1)
