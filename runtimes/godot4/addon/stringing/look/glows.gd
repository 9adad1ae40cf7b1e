@tool
extends RefCounted
## Finds where strung cables give off light, as an export does for its own.

const CableSet = preload("../../live/cable_set.gd")
const CellFile = preload("../../cell_file.gd")
const Constants = preload("../../constants.gd")
const ExportedArt = preload("exported_art.gd")
const Hash = preload("../geometry/hash.gd")
const Kit = preload("../../live/kit.gd")
const Live = preload("../../live/constants.gd")
const Piece = preload("../../live/piece.gd")

const _MERGING = Constants.GLOW_MERGING
const _SLACK = 1


## Returns one light for each square of the plan that glows, with the keys of a file's [code]glows[/code].
static func find(source: CableSet, kits: Array[Kit]) -> Array:
	var squares: Dictionary[Vector2i, Square] = {}
	var lights := kits.map(func(kit: Kit) -> Array: return kit.lights + _lights_of_models(kit))
	for cable in source.ids.size():
		var per_metre := _light_per_metre(source.looks[cable], lights[source.style_of[cable]])
		if per_metre == Vector3.ZERO:
			continue
		var hangs := Vector4.ZERO
		for state in 4:
			hangs[state] = float(source.get_form(cable, state) == CableSet.Form.WHOLE)
		var curve := Piece.new(source.get_curve(cable, _SLACK), CableSet.Role.HANG).curve
		var chord := curve.from.distance_to(curve.to)
		var count := mini(_MERGING.mostPoints, ceili(chord / _MERGING.step))
		for index in count if hangs else 0:
			var at := source.origin + curve.at_share((index + 0.5) / count)
			var key := Vector2i((Vector2(at.x, at.z) / _MERGING.square).round())
			if not squares.has(key):
				squares[key] = Square.new()
			squares[key].add(at, per_metre * chord / count, hangs)
	return squares.values().map(func(square: Square) -> Dictionary: return square.describe())


# Each row of models, as a part of the style that shines evenly along a cable.
static func _lights_of_models(kit: Kit) -> Array:
	var glows := {}
	for file: Dictionary in ExportedArt.of(kit).art.get("files", []):
		glows[file.path] = CellFile.vector(file.get("glow", [0.0, 0.0, 0.0]))
	var length := kit.reaches[Kit.Set.HANG][-1] / Live.MOST_STRETCH
	var lights := []
	for row: Dictionary in kit.rows:
		var sum := Vector3.ZERO
		for hung: Dictionary in row.hung[-1]:
			var light: Vector3 = glows.get(hung.model, Vector3.ZERO) * _MERGING.modelYield * hung.size * hung.size
			sum += light / maxf(1.0, light[light.max_axis_index()] / _MERGING.brightestModel) / length
		lights.append({"trait": row["trait"], "share": row.share, "lights": [[sum.x, sum.y, sum.z]]})
	return lights


static func _light_per_metre(look: int, parts: Array) -> Vector3:
	var light := Vector3.ZERO
	for part: Dictionary in parts:
		var own := Hash.combine(look, int(part["trait"]))
		if Hash.roll(own, 0) < part.share:
			var chosen: Array = part.lights[int(Hash.roll(own, 1) * part.lights.size())]
			light += Vector3(chosen[0], chosen[1], chosen[2])
	return light


## The sum of the points of light in one square.
class Square:
	var _moment := Vector3.ZERO
	var _light := Vector3.ZERO
	var _weight: float = 0.0
	var _energy := Vector4.ZERO

	## [param hangs] has a 1 for each state in which the point shines.
	func add(at: Vector3, light: Vector3, hangs: Vector4) -> void:
		var states := hangs.dot(Vector4.ONE)
		var weight := light[light.max_axis_index()]
		_moment += at * weight * states
		_light += light * states
		_weight += weight * states
		_energy += hangs * weight

	## Returns it as a file would.
	func describe() -> Dictionary:
		var most := _light[_light.max_axis_index()]
		var at := _moment / _weight
		var color := _light / most
		var energy: Vector4 = _energy * most / _weight / _MERGING.matchedAt
		return {"at": [at.x, at.y, at.z], "color": [color.x, color.y, color.z], "energy": [energy.x, energy.y, energy.z, energy.w]}
