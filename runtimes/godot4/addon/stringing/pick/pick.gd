@tool
extends RefCounted
## Chooses every cable that any mess could string. Its rules are part of the file format, and the
## same as the editor's.
##
## Call [method add] for each building in the order of their ids, then [method join_poles] and
## [method seek] for each of [member poles] and [member seekers], then [method ration] for each
## of [member crowded]. Each call is short, so that the work can be spread over frames.

const Building = preload("../layout/building.gd")
const Cable = preload("cable.gd")
const Face = preload("face.gd")
const Fixing = preload("../layout/fixing.gd")
const Format = preload("../input/format.gd")
const Hash = preload("../geometry/hash.gd")
const Partners = preload("partners.gd")
const PlanIndex = preload("../geometry/plan_index.gd")
const Pole = preload("pole.gd")
const World = preload("world.gd")

const _ATTEMPTS = 3
# On a game's own surfaces: partners that are tried, and those more that may be out of sight.
const _MOUNTED_ATTEMPTS = 4
const _MOST_UNSEEN = 4
const _DROPS_SOUGHT = 2
const _SERVICE_SPANS = 0.5
const _SEEKS_ROLL = 100
const _WALL_CAPACITY = 3
const _POLE_CAPACITY = 4
# The range of mess over which each kind of cable appears.
const _ALONG_STREET: Array[float] = [0.001, 0.002]
const _LINE: Array[float] = [0.002, 0.003]
const _HAND_PLACED: Array[float] = [0.003, 0.01]
const _DROP: Array[float] = [0.01, 0.5]
const _SPAN: Array[float] = [0.01, 1.0]

## The places of the poles among the buildings.
var poles: Array[int] = []
## The fixings that are high enough to hold a cable, face by face.
var seekers: Array[Fixing] = []
## The fixings that more cables want than they can hold.
var crowded: Array[Fixing] = []
## The cables that passed the checks, among them those that a crowded fixing will refuse.
var cables: Array[Cable] = []

var _world: World
var _seed: int
var _sag_scale: float
var _partners: Partners
var _index := PlanIndex.new()
# By building.
var _bounds: Array[AABB] = []
var _faces: Array[Array] = []
var _poles: Dictionary[int, Pole] = {}
# By rank.
var _face_of: Array[Face] = []
var _held: Dictionary[int, Array] = {}
# By pair.
var _can_hang: Dictionary[int, bool] = {}

var _building := -1
var _around: Array[Face] = []
var _face: Face


func _init(world: World, cell_seed: int, sag_scale: float) -> void:
	_world = world
	_seed = cell_seed
	_sag_scale = sag_scale
	_partners = Partners.new(world)


## Takes a building, and numbers its fixings.
func add(building: Building) -> void:
	var place := _faces.size()
	var is_pole := building.kind == "pole"
	var least_height := INF if building.kind == "prop" else _world.get_search_clearance() - World.SLACK
	var origin := _world.origin
	var faces: Dictionary[Vector3, Face] = {}
	var low := Vector3.INF
	var high := -Vector3.INF
	var has_wall_tops := false
	for fixing in building.fixings:
		fixing.building = place
		fixing.rank = _face_of.size()
		fixing.is_on_pole = is_pole
		var point := Vector3(fixing.x - origin.x, fixing.y - origin.y, fixing.z - origin.z)
		low = low.min(point)
		high = high.max(point)
		if fixing.y - _world.ground_under(fixing.x, fixing.y, fixing.z) < least_height:
			_face_of.append(null)
			continue
		var key := Vector3(fixing.out_x, fixing.kind, fixing.out_z)
		if not faces.has(key):
			faces[key] = Face.new()
			has_wall_tops = has_wall_tops or fixing.kind == Fixing.Kind.WALL_TOP
		var face := faces[key]
		face.add(fixing, point)
		_face_of.append(face)
	for key in faces:
		var face := faces[key]
		face.out = Vector3(key.x, 0.0, key.z)
		face.is_service = key.y == Fixing.Kind.SERVICE
		face.waits_for_drop = face.is_service and has_wall_tops and not is_pole
		seekers.append_array(face.fixings)
	_faces.append([] if is_pole else faces.values())
	if building.fixings.is_empty():
		low = Vector3.ZERO
		high = low
	elif is_pole:
		poles.append(place)
		_poles[place] = Pole.new(building.fixings, _world.streets)
	_bounds.append(PlanIndex.column(low.x, low.z, high.x, high.z, 0.0))
	_index.add(_bounds[place])


## Proposes the lines from one pole.
func join_poles(place: int) -> void:
	var around: Array[Pole] = []
	for other in _neighbours_of(place):
		if _poles.has(other):
			around.append(_poles[other])
	for line in _poles[place].find_lines(around, _world.get_search_reach()):
		_propose(line[0], line[1], line[2])


## Lets one fixing look for partners.
func seek(fixing: Fixing) -> void:
	var face := _face_of[fixing.rank]
	var rolls := Hash.combine(_seed, fixing.id_hash)
	if face.waits_for_drop and not fixing.is_own and Hash.roll(rolls, _SEEKS_ROLL) >= _SERVICE_SPANS:
		return
	if face != _face:
		_look_from(face, fixing)
	var is_mounted := fixing.is_mounted
	var wanted := _DROPS_SOUGHT if fixing.is_on_pole else 1
	var attempts := (_MOUNTED_ATTEMPTS if is_mounted else _ATTEMPTS) * wanted
	var tried: Array[Fixing] = []
	var unseen := 0
	while wanted > 0 and tried.size() - unseen < attempts:
		var partner := _partners.find(fixing, Hash.combine(rolls, tried.size()), tried)
		if partner == null:
			return
		tried.append(partner)
		if is_mounted and unseen < _MOST_UNSEEN and not _world.sees(fixing, partner):
			unseen += 1
		elif _propose(fixing, partner, false):
			wanted -= 1


## Returns the cables that a crowded fixing has no room for. One that is refused at its other end
## still takes a place: giving that to the next would let one change ripple across the cell.
func ration(fixing: Fixing) -> Array:
	var held := _held[fixing.rank]
	held.sort_custom(_outranks)
	return held.slice(_POLE_CAPACITY if fixing.is_on_pole else _WALL_CAPACITY)


static func _outranks(p: Cable, q: Cable) -> bool:
	return p.threshold < q.threshold or (p.threshold == q.threshold and p.get_id() < q.get_id())


func _neighbours_of(place: int) -> PackedInt32Array:
	return _index.near(_bounds[place].grow(_world.get_search_reach() + 1.0))


func _look_from(face: Face, fixing: Fixing) -> void:
	_face = face
	if fixing.building != _building:
		_building = fixing.building
		_around.clear()
		for other in _neighbours_of(_building):
			# A game's own structure may be joined to itself, as across a courtyard.
			if other != _building or fixing.is_mounted:
				_around.append_array(_faces[other])
	var reach := _world.get_search_reach()
	var error := PlanIndex.error_in(AABB(face.low, face.high - face.low).grow(reach))
	_partners.look_at_faces(face.choose_in_view(_around, reach, error), fixing.is_on_pole, error)


func _propose(p: Fixing, q: Fixing, is_along_street: bool) -> bool:
	var pair := Cable.pair_of(p, q)
	if _can_hang.has(pair):
		return _can_hang[pair]
	var cable := Cable.new(p, q, _seed, _sag_scale)
	var can_hang := _world.can_hang(cable)
	_can_hang[pair] = can_hang
	if not can_hang:
		return false
	var appears := _SPAN
	if p.is_on_pole and q.is_on_pole:
		appears = _ALONG_STREET if is_along_street else _LINE
	elif p.is_own or q.is_own:
		appears = _HAND_PLACED
	elif p.is_on_pole or q.is_on_pole:
		appears = _DROP
	cable.threshold = Hash.between(cable.rolls, Format.ROLL.threshold, appears[0], appears[1])
	cables.append(cable)
	_hold(p, cable)
	_hold(q, cable)
	return true


func _hold(fixing: Fixing, cable: Cable) -> void:
	var held: Array = _held.get_or_add(fixing.rank, [])
	held.append(cable)
	if held.size() == (_POLE_CAPACITY if fixing.is_on_pole else _WALL_CAPACITY) + 1:
		crowded.append(fixing)
