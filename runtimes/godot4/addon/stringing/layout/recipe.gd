@tool
extends RefCounted
## A recipe with its arithmetic worked out, and its repeats and rows unrolled.

const Fixing = preload("fixing.gd")
const Format = preload("../input/format.gd")
const Formula = preload("../input/formula.gd")
const Hash = preload("../geometry/hash.gd")
const Ids = preload("../input/ids.gd")
const Problems = preload("../input/problems.gd")
const Solid = preload("../geometry/solid.gd")

const _LIMITS = Format.LIMITS
const _NO_OFFSET = [0.0, 0.0, 0.0]


## One copy of a part.
class Part extends Solid:
	## The first copy has the id of its entry.
	var id: String
	## The entry that it was made from.
	var source: Dictionary


## What it was made from.
var source: Dictionary
## By id.
var parts: Dictionary[String, Part] = {}
## In the order of their ids.
var fixings: Array[Fixing] = []

var _formula: Formula
var _problems: Problems


func _init(recipe: Dictionary, parameters: Dictionary, problems: Problems) -> void:
	source = recipe
	_formula = Formula.new(parameters)
	_problems = problems
	var by_id := {}
	for part: Dictionary in recipe.parts:
		var copies := _copies_of(part)
		if _has_failed(["recipes", recipe.id, "parts", part.id]):
			return
		for entry: Dictionary in part.fixings:
			for copy in copies:
				_add_row(entry, copy, by_id)
			if _formula.fault:
				_has_failed(["recipes", recipe.id, "parts", part.id, "fixings", entry.id])
				return
	fixings.assign(Ids.in_order(by_id))


## Adds the fixings of one of a building's own entries to [param by_id].
func add_own(entry: Dictionary, by_id: Dictionary, steps: Array) -> void:
	if parts.has(entry.part):
		_add_row(entry, parts[entry.part], by_id, true)
	else:
		var hint := Ids.did_you_mean(entry.part, parts.keys())
		_fail('its recipe has no part "%s"%s' % [entry.part, hint])
	_has_failed(steps)


func _fail(cause: String) -> void:
	if _formula.fault.is_empty():
		_formula.fault = cause


func _has_failed(steps: Array) -> bool:
	if _formula.fault.is_empty():
		return false
	_problems.add(_formula.fault, steps)
	_formula.fault = ""
	return true


func _three(amounts: Array) -> PackedFloat64Array:
	var values := PackedFloat64Array()
	for amount: Variant in amounts:
		var value: float = amount if amount is float else _formula.evaluate(amount)
		if absf(value) > _LIMITS.coordinate:
			_fail("%s is over the limit of %d m" % [value, _LIMITS.coordinate])
		values.append(value)
	return values


func _copies_of(entry: Dictionary) -> Array[Part]:
	var size := _three(entry["size"])
	if minf(size[0], minf(size[1], size[2])) <= 0.0 or Array(size).max() > _LIMITS["size"]:
		_fail("each size must be above 0 and at most %d, but it is %s" % [_LIMITS["size"], size])
	# Each copy's indices, as the end of an id, and its place.
	var places := {"": _three(entry.at)}
	var repeats: Array = entry.get("repeat", [])
	for repeat: Dictionary in repeats:
		places = _repeated(places, repeat)
	var slopes := _slopes_of(entry, size)
	var copies: Array[Part] = []
	for indices: String in places:
		var part := Part.new()
		part.id = entry.id + ("" if indices == "#0".repeat(repeats.size()) else indices)
		part.source = entry
		part.x = places[indices][0]
		part.y = places[indices][1]
		part.z = places[indices][2]
		part.width = size[0]
		part.height = size[1]
		part.depth = size[2]
		part.slopes = slopes
		if parts.has(part.id):
			_fail('duplicate id "%s": a repeat makes it too' % part.id)
		parts[part.id] = part
		copies.append(part)
	if parts.size() > _LIMITS.partsPerBuilding:
		_fail("over the limit of %d parts a building" % _LIMITS.partsPerBuilding)
	return copies


func _repeated(places: Dictionary, repeat: Dictionary) -> Dictionary:
	var count := maxf(0.0, floorf(_formula.evaluate(repeat.count) + 1e-9))
	if count > _LIMITS.repeat or count * places.size() > _LIMITS.partsPerBuilding:
		var limits := [_LIMITS.repeat, _LIMITS.partsPerBuilding]
		_fail("over the limit of %d copies a repeat, or %d in all" % limits)
		return {}
	var step := _three(repeat.step)
	var copies := {}
	for indices: String in places:
		var at: PackedFloat64Array = places[indices]
		for i in int(count):
			var place := [at[0] + step[0] * i, at[1] + step[1] * i, at[2] + step[2] * i]
			copies["%s#%d" % [indices, i]] = PackedFloat64Array(place)
	return copies


# All four faces of a hip roof have one pitch.
static func _slopes_of(entry: Dictionary, size: PackedFloat64Array) -> PackedFloat64Array:
	var slopes := PackedFloat64Array()
	var is_hip: bool = entry.shape == "hip"
	if not is_hip and entry.shape != "gable":
		return slopes
	var is_along_z: bool = entry.get("axis") == "z"
	var across := minf(size[0], size[2]) if is_hip else size[0 if is_along_z else 2]
	var pitch := 2.0 * size[1] / across
	for climb: float in [pitch, -pitch]:
		if is_hip or is_along_z:
			slopes.append_array([pitch * size[0] / 2.0, climb, 0.0])
		if is_hip or not is_along_z:
			slopes.append_array([pitch * size[2] / 2.0, 0.0, climb])
	return slopes


func _add_row(entry: Dictionary, part: Part, by_id: Dictionary, is_own: bool = false) -> void:
	if _formula.fault:
		return
	var offset := _three(entry.get("offset", _NO_OFFSET))
	var start := _point_in(part, entry.at)
	var end := start
	var gaps := 0
	if entry.has("row"):
		end = _point_in(part, entry.row.to)
		gaps = _count_gaps(start, end, _formula.evaluate(entry.row.spacing))
	var kind := Format.FIXING_KINDS.find(entry.kind)
	var stem: String = part.id + "/" + entry.id
	for i in gaps + 1:
		var share := float(i) / maxi(gaps, 1)
		var fixing := Fixing.new()
		var id := stem if i == 0 else "%s#%d" % [stem, i]
		fixing.id = id
		fixing.id_hash = Hash.of_text(id)
		fixing.kind = kind
		fixing.is_own = is_own
		fixing.x = start[0] + (end[0] - start[0]) * share + offset[0]
		fixing.y = start[1] + (end[1] - start[1]) * share + offset[1]
		fixing.z = start[2] + (end[2] - start[2]) * share + offset[2]
		_face_out(fixing, part)
		if by_id.has(id):
			_fail('duplicate id: there is already a fixing "%s"' % id)
		by_id[id] = fixing
	if not is_own and by_id.size() > _LIMITS.fixingsPerBuilding:
		_fail("over the limit of %d fixings a building" % _LIMITS.fixingsPerBuilding)


func _point_in(part: Part, fractions: Array) -> PackedFloat64Array:
	var point := _three(fractions)
	point[0] = part.x + (point[0] - 0.5) * part.width
	point[1] = part.y + point[1] * part.height
	point[2] = part.z + (point[2] - 0.5) * part.depth
	return point


func _count_gaps(start: PackedFloat64Array, end: PackedFloat64Array, spacing: float) -> int:
	var dx := start[0] - end[0]
	var dy := start[1] - end[1]
	var dz := start[2] - end[2]
	var gaps := floorf(sqrt(dx * dx + dy * dy + dz * dz) / spacing + 0.5)
	if spacing <= 0.0:
		_fail("a row's spacing must be more than 0, but is %s" % spacing)
	elif gaps >= _LIMITS.repeat:
		_fail("a row is over the limit of %d fixings" % _LIMITS.repeat)
	return 0 if _formula.fault else int(gaps)


static func _face_out(fixing: Fixing, part: Part) -> void:
	var x := fixing.x - part.x
	var z := fixing.z - part.z
	var out_x := signf(x) if absf(x) > part.width / 2.0 - 1e-6 else 0.0
	var out_z := signf(z) if absf(z) > part.depth / 2.0 - 1e-6 else 0.0
	var share := sqrt(0.5) if out_x != 0.0 and out_z != 0.0 else 1.0
	fixing.out_x = out_x * share
	fixing.out_z = out_z * share
	var half := Vector3(part.width, part.height, part.depth) / 2.0
	var at := Vector3(x, fixing.y - part.y - half.y, z)
	var inset: float = part.source.get("inset", 0.0)
	fixing.stand_off = at - at.clamp(-half, half) + Vector3(out_x, 0.0, out_z) * share * inset
