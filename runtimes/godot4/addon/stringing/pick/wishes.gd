@tool
extends RefCounted
## Thins a pick by mess, zones and frozen buildings, and applies the designer's choices. These only
## add cables or take them away: none makes the pick choose again.

const Building = preload("../layout/building.gd")
const Cable = preload("cable.gd")
const Description = preload("../input/description.gd")
const Fixing = preload("../layout/fixing.gd")
const Format = preload("../input/format.gd")
const Problems = preload("../input/problems.gd")
const Zones = preload("../layout/zones.gd")

## The cables that hang, by id.
var cables: Dictionary[String, Cable] = {}
## The styles that they use, with their defaults. The cell's comes first.
var styles: Array[Dictionary] = []

var _description: Description
var _problems: Problems
var _buildings: Dictionary[String, Building]
var _zones: Zones
var _mess: float
var _frozen: Dictionary[int, bool] = {}
var _settled_pairs: Dictionary[int, bool] = {}


func _init(
		description: Description, buildings: Dictionary[String, Building], problems: Problems
) -> void:
	var cell := description.cell
	_description = description
	_problems = problems
	_buildings = buildings
	_zones = Zones.new(cell.get("zones", []))
	_mess = cell.mess
	styles.append(description.style)
	for zone: Dictionary in cell.get("zones", []):
		if zone.has("style"):
			description.find_style(zone.style, ["cell", "zones", zone.id, "style"])
	for id: String in cell.get("frozen", []):
		if buildings.has(id) and buildings[id].fixings:
			_frozen[buildings[id].fixings[0].building] = true


## Pins or bans a pair. Of two choices for one pair, the first that is given counts.
func choose(choice: Dictionary) -> void:
	var from := _find_fixing(choice, "from")
	var to := _find_fixing(choice, "to")
	if from == null or to == null or _settled_pairs.has(Cable.pair_of(from, to)):
		return
	_settled_pairs[Cable.pair_of(from, to)] = true
	if choice.get("banned", false):
		return
	if Vector3(to.x - from.x, to.y - from.y, to.z - from.z).length() < 1e-6:
		_problems.add("this pinned cable has both ends at one point", ["cell", "cables", choice.id])
		return
	var own_seed: float = choice.get("seed", _description.cell.seed)
	var cable := Cable.new(from, to, int(own_seed), styles[0].sagScale)
	cable.choice = choice
	_keep(cable)


## Rules out a cable of the pick.
func refuse(cable: Cable) -> void:
	_settled_pairs[Cable.pair_of(cable.from, cable.to)] = true


## Keeps a cable of the pick, if everything allows it.
func offer(cable: Cable) -> void:
	var a := cable.from
	var b := cable.to
	if _settled_pairs.has(Cable.pair_of(a, b)) or _frozen.has(a.building) or _frozen.has(b.building):
		return
	if _zones.is_empty():
		if cable.threshold <= _mess:
			cables[cable.get_id()] = cable
		return
	var mess := minf(_zones.value_at("mess", a.x, a.z, _mess), _zones.value_at("mess", b.x, b.z, _mess))
	if cable.threshold <= mess and not _zones.is_kept_clear(a.x, a.z, b.x - a.x, b.z - a.z):
		_keep(cable)


func _keep(cable: Cable) -> void:
	var x := lerpf(cable.from.x, cable.to.x, 0.5)
	var z := lerpf(cable.from.z, cable.to.z, 0.5)
	cable.held_state = Format.STATES.find(_zones.value_at("state", x, z, ""))
	var style_id: String = cable.choice.get("style", _zones.value_at("style", x, z, ""))
	if style_id:
		var style := _description.find_style(style_id, ["cell", "cables", cable.choice.get("id"), "style"])
		if not styles.has(style):
			styles.append(style)
		cable.style = styles.find(style)
		cable.set_sag_scale(style.sagScale)
	cables[cable.get_id()] = cable


func _find_fixing(choice: Dictionary, end: String) -> Fixing:
	var parts: PackedStringArray = choice[end].split("/", true, 1)
	var fixing := _buildings[parts[0]].find_fixing(parts[1]) if _buildings.has(parts[0]) else null
	if fixing == null:
		var cause := 'there is no fixing "%s", so this choice is left out' % choice[end]
		_problems.warn(cause, ["cell", "cables", choice.id, end])
	return fixing
