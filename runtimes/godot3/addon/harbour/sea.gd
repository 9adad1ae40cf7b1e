tool
extends MultiMeshInstance
# A cube sea in one draw call: one row of cubes, repeated. The shader makes the waves.

const Constants = preload("../constants.gd")
const Waves = preload("waves.gd")
const SEA_SHADER = preload("sea.shader")

var sea


func build(given):
	sea = given
	var cubes = Vector2(Waves.cubes_along(sea, 0), Waves.cubes_along(sea, 1))
	var wave = Vector3(sea["waveSize"][0], sea["waveSize"][1], sea["waveSize"][2])
	var depth = max(sea["basin"], wave.y + 0.1)
	var reach = Vector3(cubes.x, 0, cubes.y) * sea["cubeSize"] / 2.0
	self.translation = Vector3(sea["at"][0], sea["at"][1], sea["at"][2])
	cast_shadow = SHADOW_CASTING_SETTING_OFF

	var row = _row(int(cubes.x))
	row.custom_aabb = AABB(Vector3(-reach.x, -depth, -reach.z), 2.0 * reach + Vector3(0, depth + wave.y, 0))
	multimesh = MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.mesh = row
	multimesh.instance_count = int(cubes.y)
	for index in range(multimesh.instance_count):
		multimesh.set_instance_transform(index, Transform())

	material_override = ShaderMaterial.new()
	material_override.shader = SEA_SHADER
	# Before cables and wires, which are blended too and may hang over it.
	material_override.render_priority = -1
	var color = Color(sea["color"])
	material_override.set_shader_param("sea_color", Plane(_linear(color.r), _linear(color.g), _linear(color.b), 1.0 - sea["transparency"]))
	material_override.set_shader_param("sea_cubes", cubes)
	material_override.set_shader_param("sea_cube_size", float(sea["cubeSize"]))
	material_override.set_shader_param("sea_wave_size", wave)
	material_override.set_shader_param("sea_bed", -depth)


# The shader gets a whole cell and a fraction, so its floats stay small however long the game runs.
func show_time(time):
	var lattice = Waves.on_lattice(sea, sea["at"][0], sea["at"][2], time)
	var cell = Vector2(fposmod(floor(lattice[0]), Constants.NOISE_PERIOD), fposmod(floor(lattice[1]), Constants.NOISE_PERIOD))
	material_override.set_shader_param("sea_cell", cell)
	material_override.set_shader_param("sea_within", Vector2(lattice[0] - floor(lattice[0]), lattice[1] - floor(lattice[1])))


func _linear(channel):
	return channel / 12.92 if channel <= 0.04045 else pow((channel + 0.055) / 1.055, 2.4)


# Each vertex is a cube's turn in the row, one of its three faces, and a corner.
func _row(columns):
	var vertices = PoolVector3Array()
	var indices = PoolIntArray()
	for turn in range(columns):
		for face in range(3):
			# Godot's faces run clockwise.
			for corner in [0, 3, 1, 0, 2, 3]:
				indices.append(vertices.size() + corner)
			for corner in range(4):
				vertices.append(Vector3(turn, face, corner))
	var arrays = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = vertices
	arrays[Mesh.ARRAY_INDEX] = indices
	var row = ArrayMesh.new()
	row.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], 0)
	return row
