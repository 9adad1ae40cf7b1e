extends Node3D
## Plays a crackle where sparks fly, if that is near enough to hear.

const RATE = 22050
const SECONDS = 0.09
const VOICES = 8
## In metres.
const EARSHOT = 20.0

var _voices: Array[AudioStreamPlayer3D] = []


func _init() -> void:
	var sounds := AudioStreamRandomizer.new()
	sounds.random_pitch = 1.3
	for index in 4:
		sounds.add_stream(index, _make_sound())
	for _voice in VOICES:
		var voice := AudioStreamPlayer3D.new()
		voice.stream = sounds
		voice.unit_size = 3.0
		voice.max_distance = EARSHOT
		add_child(voice)
		_voices.append(voice)


## Plays it at a global position, on the voice that has been busy longest.
func play_at(at: Vector3) -> void:
	var listener := get_viewport().get_camera_3d()
	if listener and listener.global_position.distance_to(at) < EARSHOT:
		var voice: AudioStreamPlayer3D = _voices.pop_front()
		_voices.append(voice)
		voice.global_position = at
		voice.play()


# Random snaps of noise, over a mains buzz that dies away.
func _make_sound() -> AudioStreamWAV:
	var count := int(RATE * SECONDS)
	var samples := PackedByteArray()
	samples.resize(2 * count)
	var snap := 1.0
	for index in count:
		snap = randf() if randf() < 0.006 else snap * 0.97
		var buzz := fmod(index * 100.0 / RATE, 1.0) - 0.5
		var level := (randf_range(-0.8, 0.8) * snap + 0.2 * buzz) * (1.0 - float(index) / count)
		samples.encode_s16(2 * index, int(level * 24000.0))
	var sound := AudioStreamWAV.new()
	sound.format = AudioStreamWAV.FORMAT_16_BITS
	sound.mix_rate = RATE
	sound.data = samples
	return sound
