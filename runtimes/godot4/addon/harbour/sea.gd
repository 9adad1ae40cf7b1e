@tool
extends MultiMeshInstance3D
## A cube sea in one draw call: one row of cubes, repeated. The shader makes the waves.

const CellFile = preload("../cell_file.gd")
const Constants = preload("../constants.gd")
const Waves = preload("waves.gd")

## Places and paints the cubes.
const SEA_SHADER = preload("sea.gdshader")

## Its entry in the cell's file.
var sea: Dictionary

var _material := ShaderMaterial.new()


## Makes the sea that [param given] describes.
func build(given: Dictionary) -> void:
	sea = given
	var cubes := Vector2i(Waves.cubes_along(sea, 0), Waves.cubes_along(sea, 1))
	var wave := CellFile.vector(sea.waveSize)
	var depth := maxf(sea.basin, wave.y + 0.1)
	var cube_size: float = sea.cubeSize
	var extent := Vector3(cubes.x * cube_size, depth + wave.y, cubes.y * cube_size)
	position = CellFile.vector(sea.at)
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	gi_mode = GI_MODE_DISABLED
	custom_aabb = AABB(Vector3(-extent.x / 2.0, -depth, -extent.z / 2.0), extent)

	multimesh = MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.mesh = _make_row(cubes.x)
	multimesh.instance_count = cubes.y
	for index in cubes.y:
		multimesh.set_instance_transform(index, Transform3D.IDENTITY)

	var color := Color(str(sea.color)).srgb_to_linear()
	var opacity: float = 1.0 - sea.transparency
	material_override = _material
	_material.shader = SEA_SHADER
	# Before cables and wires, which are blended too and may hang over it.
	_material.render_priority = -1
	_material.set_shader_parameter(&"sea_color", Vector4(color.r, color.g, color.b, opacity))
	_material.set_shader_parameter(&"sea_cubes", Vector2(cubes))
	_material.set_shader_parameter(&"sea_cube_size", cube_size)
	_material.set_shader_parameter(&"sea_wave_size", wave)
	_material.set_shader_parameter(&"sea_bed", -depth)


## Moves the waves. The shader gets a whole cell of the lattice and a fraction, so its floats stay
## small however long the game runs.
func show_time(time: float) -> void:
	var lattice := Waves.on_lattice(sea, sea.at[0], sea.at[2], time)
	var cell := Vector2.ZERO
	var within := Vector2.ZERO
	for axis in 2:
		cell[axis] = fposmod(floorf(lattice[axis]), Constants.NOISE_PERIOD)
		within[axis] = lattice[axis] - floorf(lattice[axis])
	_material.set_shader_parameter(&"sea_cell", cell)
	_material.set_shader_parameter(&"sea_within", within)


# Each vertex is a cube's turn in the row, one of its three faces, and a corner.
func _make_row(columns: int) -> ArrayMesh:
	var vertices := PackedVector3Array()
	var indices := PackedInt32Array()
	for turn in columns:
		for face in 3:
			# Godot's faces run clockwise.
			for corner: int in [0, 3, 1, 0, 2, 3]:
				indices.append(vertices.size() + corner)
			for corner in 4:
				vertices.append(Vector3(turn, face, corner))
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = vertices
	arrays[Mesh.ARRAY_INDEX] = indices
	var row := ArrayMesh.new()
	row.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return row
