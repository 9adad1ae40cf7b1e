extends RefCounted
## What the self-test looks for.

const CellFile = preload("../cell_file.gd")
const Constants = preload("../constants.gd")
const Expected = preload("expected.gd")
const Sparks = preload("../sparks.gd")


## Returns whether the script's hash and light give what Spanwright's do.
static func script_hash_is_right() -> bool:
	for row: Array in Expected.HASHES:
		var level := Sparks.light_level(row[0], row[1], false)
		if Sparks.spark_hash(row[0], row[1]) != row[2] or absf(level - row[3]) > 0.0001:
			return false
	return true


## Reads the picture that hash.gdshader draws: each run of 32 pixels is one hash, lowest bit first.
static func drawn_hash_is_right(image: Image) -> bool:
	for index in 2048:
		var drawn := 0
		for bit in 32:
			if image.get_pixel((index & 7) * 32 + bit, index >> 3).r > 0.5:
				drawn |= 1 << bit
		if drawn != Sparks.spark_hash((index * 7919) & 65535, index * 48271):
			return false
	return true


## Returns the paths of the [code].glb[/code] files in and under a folder that are cells.
static func find_cells(folder: String) -> Array[String]:
	return CellFile.find_cells(folder)


## Returns whether each live end still has its sparks. An importer that compresses or welds the mesh
## loses their phases or their triangles.
static func vertices_are_intact(cell: SpanwrightCell) -> bool:
	var mesh := (cell.find_child("cables", true, false) as MeshInstance3D).mesh
	if mesh == null:
		return cell.data.cables == []
	var arrays := mesh.surface_get_arrays(0)
	var first: PackedVector2Array = arrays[Mesh.ARRAY_TEX_UV]
	var second: PackedVector2Array = arrays[Mesh.ARRAY_TEX_UV2]
	var sparking: Dictionary[int, bool] = {}
	for index: int in arrays[Mesh.ARRAY_INDEX]:
		if _bits(first[index].y) >> 10 == Constants.KIND.spark and _bits(first[index].x) == 0:
			sparking[_bits(second[index].x) + 4096 * (_bits(second[index].y) & 15)] = true
	for end: Dictionary in cell.data.liveEnds:
		var phase: int = end.phase
		if end.state == cell.get_shown_state() and not sparking.has(phase):
			return false
	return true


## Counts the pixels that are nearly as bright as can be.
static func bright_pixels(image: Image) -> int:
	var count := 0
	for y in image.get_height():
		for x in image.get_width():
			if image.get_pixel(x, y).v > 0.8:
				count += 1
	return count


static func _bits(component: float) -> int:
	return roundi(component) + Constants.UV_BIAS
