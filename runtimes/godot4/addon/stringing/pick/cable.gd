@tool
extends RefCounted
## A cable between two fixings, with the rolls that decide how it hangs and breaks.

const Catenary = preload("../geometry/catenary.gd")
const Fixing = preload("../layout/fixing.gd")
const Format = preload("../input/format.gd")
const Hash = preload("../geometry/hash.gd")

## In the order of the format's names.
enum State { TAUT, SLACK, BROKEN, FALLEN }
## In the order of the format's names.
enum Form { WHOLE, PARTED, LYING }

const _PARTS_WHEN_BROKEN = 0.45
const _PARTS_WHEN_FALLEN = 0.3
const _LIES_WHEN_FALLEN = 0.85

## The end whose id sorts first.
var from: Fixing
## The other end.
var to: Fixing
## The hash from which all its rolls come.
var rolls: int
## The least mess at which the pick strings it.
var threshold: float
## Its level length.
var span: float
## The designer's entry, if it is pinned.
var choice: Dictionary
## The state that a zone holds it in, or -1.
var held_state := -1
## Its style's place in the cell's styles.
var style: int

var _seed: int
var _sag_roll: float
var _sag_scale: float
var _curves: Dictionary


func _init(p: Fixing, q: Fixing, cell_seed: int, sag_scale: float) -> void:
	from = p if p.rank < q.rank else q
	to = q if from == p else p
	rolls = Hash.combine(Hash.combine(cell_seed, from.id_hash), to.id_hash)
	var dx := q.x - p.x
	var dz := q.z - p.z
	span = sqrt(dx * dx + dz * dz)
	_seed = cell_seed
	_sag_roll = Hash.combine(rolls, Format.ROLL.sag) / 4294967296.0
	_sag_scale = sag_scale


## Returns a number that only this pair of fixings has.
static func pair_of(p: Fixing, q: Fixing) -> int:
	return mini(p.rank, q.rank) << 32 | maxi(p.rank, q.rank)


## Returns its id.
func get_id() -> String:
	var low := Hash.combine(Hash.combine(~_seed, to.id_hash), from.id_hash)
	# The leading 1 keeps the zeros.
	var digits := String.num_int64(rolls | 1 << 32, 16).substr(1)
	return digits + String.num_int64(low | 1 << 32, 16).substr(1)


## Gives it another style's sag.
func set_sag_scale(sag_scale: float) -> void:
	_sag_scale = sag_scale


## Returns its sag, as a share of its level length. One roll serves every state.
func sag_in(state: int) -> float:
	if choice.has("sag"):
		return choice.sag
	var band: Array = Format.SAG_BANDS[state if held_state < 0 else held_state]
	return lerpf(band[0], band[1], _sag_roll) * _sag_scale


## Returns the curve that it has, or would have if it were whole.
func curve_in(state: int) -> Catenary:
	var sag := sag_in(state)
	if not _curves.has(sag):
		_curves[sag] = Catenary.new(span, to.y - from.y, sag)
	return _curves[sag]


## Returns the roll that decides its fate, from 0 up to 1.
func get_damage() -> float:
	return Hash.roll(rolls, Format.ROLL.damage)


## Returns one of [enum Form].
func form_in(shown: int) -> int:
	var state := shown if held_state < 0 else held_state
	if state < State.BROKEN:
		return Form.WHOLE
	if choice.has("fate"):
		return Form.WHOLE if choice.fate == "hold" else Form.PARTED
	var damage := get_damage()
	if state == State.BROKEN:
		return Form.PARTED if damage < _PARTS_WHEN_BROKEN else Form.WHOLE
	if from.is_on_pole and to.is_on_pole:
		return Form.LYING
	if damage < _PARTS_WHEN_FALLEN:
		return Form.PARTED
	return Form.LYING if damage < _LIES_WHEN_FALLEN else Form.WHOLE
