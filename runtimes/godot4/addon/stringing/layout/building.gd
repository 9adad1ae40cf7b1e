@tool
extends RefCounted
## A building where it stands in the cell.

const Fixing = preload("fixing.gd")
const Hash = preload("../geometry/hash.gd")
const Ids = preload("../input/ids.gd")
const Recipe = preload("recipe.gd")
const Solid = preload("../geometry/solid.gd")

const _QUARTER_COSINES: Array[float] = [1.0, 0.0, -1.0, 0.0]
const _UNSCALED = [1.0, 1.0, 1.0]

## Unique in its cell.
var id: String
## "building", "pole" or "prop".
var kind: String
## Its entry in the cell, or one made up for an automatic pole.
var source: Dictionary
## What it is made of, unless it is the game's own.
var recipe: Recipe
## The parts that collide.
var solids: Array[Solid] = []
## In the order of their ids.
var fixings: Array[Fixing] = []

var _at: PackedFloat64Array
var _scale: PackedFloat64Array
var _cosine: float
var _sine: float


## Stands a recipe where an entry of a cell's buildings says.
func place(entry: Dictionary, resolved: Recipe) -> void:
	id = entry.id
	kind = resolved.source.kind
	source = entry
	recipe = resolved
	_at = entry.at
	_scale = entry.get("scale", _UNSCALED)
	var yaw: float = entry.yaw
	_cosine = cos(yaw * PI / 180.0)
	_sine = sin(yaw * PI / 180.0)
	# Exact at right angles, so that walls meant to be flush are flush.
	if fmod(yaw, 90.0) == 0.0:
		_cosine = _QUARTER_COSINES[posmod(int(yaw / 90.0), 4)]
		_sine = _QUARTER_COSINES[posmod(int(yaw / 90.0) + 3, 4)]
	for part: Recipe.Part in recipe.parts.values():
		if part.source.collides:
			solids.append(_place_part(part))
	_place_fixings(_choose_fixings())


## Returns the fixing of that "part/fixing", or [code]null[/code].
func find_fixing(own_id: String) -> Fixing:
	for fixing in fixings:
		if fixing.id == own_id:
			return fixing
	return null


func _place_part(part: Solid) -> Solid:
	var solid := Solid.new()
	var x := part.x * _scale[0]
	var z := part.z * _scale[2]
	solid.x = _at[0] + (_cosine * x + _sine * z)
	solid.y = _at[1] + part.y * _scale[1]
	solid.z = _at[2] + (_cosine * z - _sine * x)
	solid.cosine = _cosine
	solid.sine = _sine
	solid.width = part.width * absf(_scale[0])
	solid.height = part.height * _scale[1]
	solid.depth = part.depth * absf(_scale[2])
	var slopes := part.slopes.duplicate()
	for i in range(0, slopes.size(), 3):
		slopes[i] *= _scale[1]
		slopes[i + 1] = slopes[i + 1] * _scale[1] / _scale[0]
		slopes[i + 2] = slopes[i + 2] * _scale[1] / _scale[2]
	solid.slopes = slopes
	return solid


# One of its own may take the id of one that is switched off.
func _choose_fixings() -> Array:
	if not source.has("off") and not source.has("fixings"):
		return recipe.fixings
	var by_id := {}
	for fixing in recipe.fixings:
		by_id[fixing.id] = fixing
	for off: String in source.get("off", []):
		by_id.erase(off)
	for entry: Dictionary in source.get("fixings", []):
		recipe.add_own(entry, by_id, ["cell", "buildings", id, "fixings", entry.id])
	return Ids.in_order(by_id)


func _place_fixings(locals: Array) -> void:
	var own_hash := Hash.of_text(id)
	var turn := Basis(Vector3(_cosine, 0.0, -_sine), Vector3.UP, Vector3(_sine, 0.0, _cosine))
	var stretch := turn * Basis.from_scale(Vector3(_scale[0], _scale[1], _scale[2]))
	var mirror_x := signf(_scale[0])
	var mirror_z := signf(_scale[2])
	for local: Fixing in locals:
		var fixing := Fixing.new()
		fixing.id = local.id
		fixing.id_hash = Hash.combine(own_hash, local.id_hash)
		fixing.kind = local.kind
		fixing.is_own = local.is_own
		fixing.stand_off = stretch * local.stand_off
		var x := local.x * _scale[0]
		var z := local.z * _scale[2]
		fixing.x = _at[0] + (_cosine * x + _sine * z)
		fixing.y = _at[1] + local.y * _scale[1]
		fixing.z = _at[2] + (_cosine * z - _sine * x)
		x = local.out_x * mirror_x
		z = local.out_z * mirror_z
		fixing.out_x = _cosine * x + _sine * z
		fixing.out_z = _cosine * z - _sine * x
		fixings.append(fixing)
