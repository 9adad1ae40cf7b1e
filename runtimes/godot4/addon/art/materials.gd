@tool
extends RefCounted
## Turns an imported model's materials into ones whose instances move with their cables.

const Numbers = preload("numbers.gd")

const _BODY: ShaderInclude = preload("model.gdshaderinc")
const _COPIED: Array[StringName] = [
	&"albedo_color", &"albedo_texture", &"metallic", &"roughness", &"roughness_texture",
	&"ao_texture", &"normal_texture", &"normal_scale", &"alpha_scissor_threshold",
]
const _NEAREST: Array[BaseMaterial3D.TextureFilter] = [
	BaseMaterial3D.TEXTURE_FILTER_NEAREST, BaseMaterial3D.TEXTURE_FILTER_NEAREST_WITH_MIPMAPS,
]


## Returns a material that looks as [param source] does. Materials that are alike share one of
## [param shaders].
static func moving(source: BaseMaterial3D, shaders: Dictionary[String, Shader]) -> ShaderMaterial:
	var head := _head_for(source)
	if not shaders.has(head):
		shaders[head] = Shader.new()
		shaders[head].code = head + _BODY.code
	var material := ShaderMaterial.new()
	material.shader = shaders[head]
	material.resource_name = source.resource_name
	for key in _COPIED:
		material.set_shader_parameter(key, source.get(key))
	if source.emission_enabled:
		# An importer that adds the picture to the colour has made the colour black.
		var adds := source.emission_operator == BaseMaterial3D.EMISSION_OP_ADD
		var color := Color.WHITE if source.emission_texture and adds else source.emission
		material.set_shader_parameter(&"emission", color)
		material.set_shader_parameter(&"emission_texture", source.emission_texture)
		material.set_shader_parameter(&"emission_energy_multiplier", source.emission_energy_multiplier)
	material.set_shader_parameter(&"sw_sway", Numbers.MOST_SWAY)
	material.set_shader_parameter(&"sw_lean", Numbers.LEAN)
	return material


static func _head_for(source: BaseMaterial3D) -> String:
	var is_two_sided := source.cull_mode == BaseMaterial3D.CULL_DISABLED
	var is_unlit := source.shading_mode == BaseMaterial3D.SHADING_MODE_UNSHADED
	var is_nearest := _NEAREST.has(source.texture_filter)
	var lines: PackedStringArray = [
		"shader_type spatial;",
		"render_mode %s%s;"
		% ["cull_disabled" if is_two_sided else "cull_back", ", unshaded" if is_unlit else ""],
		"#define SW_FILTER filter_%s_mipmap" % ("nearest" if is_nearest else "linear"),
		"#define SW_REPEAT repeat_%s" % ("enable" if source.texture_repeat else "disable"),
	]
	var switches: Dictionary[String, bool] = {
		"SW_SRGB_VERTICES": source.vertex_color_is_srgb,
		"SW_BUMPED": source.normal_enabled,
		"SW_SEE_THROUGH": source.transparency != BaseMaterial3D.TRANSPARENCY_DISABLED,
		"SW_CUT_OUT": source.transparency == BaseMaterial3D.TRANSPARENCY_ALPHA_SCISSOR,
	}
	for switch in switches:
		if switches[switch]:
			lines.append("#define " + switch)
	return "\n".join(lines) + "\n"
