@tool
extends "light_offer.gd"
## The glows that a cell would light by itself, each with its colour and energy.

const CellFile = preload("cell_file.gd")
const Constants = preload("constants.gd")

var _names := PackedStringArray()
var _colors := PackedColorArray()
var _energies := PackedFloat32Array()


func _init(holder: Node3D) -> void:
	_holder = holder
	handicap = Constants.GLOW_HANDICAP


## Offers no glow.
func clear() -> void:
	for list: Variant in [places, indices, _names, _colors, _energies]:
		list.clear()


## Offers one of the file's [code]glows[/code], whose place in that list is [param number].
func add(number: int, glow: Dictionary, energy: float) -> void:
	var place := CellFile.vector(glow.at)
	_bounds = _bounds.expand(place) if places else AABB(place, Vector3.ZERO)
	indices[str(number)] = places.size()
	places.append(place)
	_names.append(str(number))
	_colors.append(Color(glow.color[0], glow.color[1], glow.color[2]).linear_to_srgb())
	_energies.append(energy)


## Returns a glow's place in the file's list.
func get_place_name(index: int) -> String:
	return _names[index]


## Puts a light on a glow.
func shine(light: OmniLight3D, index: int, level: float) -> void:
	var energy := level * _energies[index]
	# Setting a light, even to what it is, would keep the editor drawing.
	if light.position != places[index] or not is_equal_approx(light.light_energy, energy):
		light.omni_range = Constants.GLOW_RANGE
		light.position = places[index]
		light.light_color = _colors[index]
		light.light_energy = energy
