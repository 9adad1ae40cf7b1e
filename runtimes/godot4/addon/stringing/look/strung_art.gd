@tool
extends "../../live/live_art.gd"
## Hangs one style's models and chains on strung cables. Its kit says where they go on straight ones.

const Hash = preload("../geometry/hash.gd")
const Kit = preload("../../live/kit.gd")

const _TOP = [0.5, 1.0, 0.5]
const _BACK = [0.5, 0.5, 0.0]
const _BASE = [0.5, 0.0, 0.5]
# A bracket that climbs more than this stands on top of an arm.
const _STEEP = 0.7

var _style: int
var _kit: Kit


func _init(style: int, kit: Kit) -> void:
	_style = style
	_kit = kit


func _work_out(cable: int) -> Dictionary:
	var hung := {"numbers": {}, "chains": []}
	if cable < 0:
		_add_brackets(hung.numbers)
	elif cables.source.style_of[cable] == _style:
		_add_models(hung.numbers, cable)
		if not _links.is_empty():
			hung.chains = _chains_on(cable)
	return hung


func _chains_on(cable: int) -> Array[Chain]:
	var entry := {"style": _kit.style.id, "radius": _kit.style.radius, "phase": cables.source.looks[cable] >> 16}
	var chains := _fallen_chains(Chain.new(entry), cable)
	var piece: Piece = cables.get_pieces(cable)[0]
	if piece.role == Role.HANG:
		chains[0].give = _give_at(cable, piece, piece.length / 2.0, Vector3.ZERO)
	return chains


func _add_models(numbers: Dictionary, cable: int) -> void:
	var whole := Piece.new(cables.source.get_curve(cable, cables.get_uncut_state(cable)), Role.HANG)
	var reaches := _kit.reaches[Kit.Set.HANG]
	var sections := maxi(1, ceili(whole.length / reaches[-1]))
	var nearest := mini(reaches.bsearch(whole.length / sections), reaches.size() - 1)
	var look := cables.source.looks[cable]
	for row: Dictionary in _kit.rows:
		if Hash.roll(Hash.combine(look, int(row["trait"])), 0) >= row.share:
			continue
		for section in sections:
			for hung: Dictionary in row.hung[nearest]:
				# Half of the cables are turned end for end, so that two of one length differ.
				var along: float = (section + (1.0 - hung.along if look & 1 else hung.along)) / sections
				if _copies.has(hung.model):
					numbers.get_or_add(hung.model, PackedFloat32Array()).append_array(_hang(hung, cable, whole, along))


func _hang(hung: Dictionary, cable: int, whole: Piece, along: float) -> PackedFloat32Array:
	var extent: Vector3 = _meshes[hung.model].get_aabb().size * hung.size
	if cables.get_room(cable, along, true) < extent.y or cables.get_room(cable, along) < maxf(extent.x, extent.z) / 2.0:
		return PackedFloat32Array()
	var run := whole.curve.to - whole.curve.from
	var at := whole.curve.at_length(along * whole.length)
	var row := _row_of(hung, hung.get("hook", _TOP), at, Vector3.UP, Vector3(-run.z, 0.0, run.x).normalized())
	var sway: float = _kit.style.sway * whole.get_sway_weight(along * whole.length, at)
	row.append_array([cables.source.looks[cable] >> 16, sway, 0.0, 1, cable, along])
	var hangs: bool = cables.get_pieces(cable)[0].role == Role.HANG
	return _unmoved(row, cable) if hangs else _fallen(hung.model, row, cable)


func _add_brackets(numbers: Dictionary) -> void:
	var bracket: Dictionary = _kit.style.get("bracket", {})
	if bracket.get("kind") != "model" or not _copies.has(bracket.get("model", "")):
		return
	var own := PackedFloat32Array()
	var ends := cables.source.brackets
	for index in ends.size() >> 1:
		if cables.source.bracket_styles[index] != _style:
			continue
		var out := ends[2 * index].direction_to(ends[2 * index + 1])
		var level := Vector3(out.x, 0.0, out.z)
		var hook: Array = _BASE if absf(out.y) > _STEEP else bracket.get("hook", _BACK)
		var up := Vector3.DOWN if out.y < -_STEEP else Vector3.UP
		var row := _row_of(bracket, hook, ends[2 * index], up, level.normalized() if level.length() > 0.01 else Vector3.BACK)
		own.append_array(_numbers_of(row + [0, 0.0, 0.0, 1]))
	numbers[bracket.model] = own


# The start of one of a file's rows: the place, the turn and the size.
func _row_of(use: Dictionary, hook: Array, at: Vector3, up: Vector3, front: Vector3) -> Array:
	var ahead := front.rotated(up, deg_to_rad(use.get("turn", 0.0)))
	var axes := Basis(up.cross(ahead), up, ahead)
	var extent: Vector3 = _meshes[use.model].get_aabb().size * use.size
	var place := at + axes * (Vector3(0.5 - hook[0], 1.0 - hook[1], 0.5 - hook[2]) * extent)
	var turn := axes.get_rotation_quaternion()
	return [_origin[0] + place.x, _origin[1] + place.y, _origin[2] + place.z, turn.x, turn.y, turn.z, turn.w, use.size]
