# How each morph of a face is mixed from an avatar's own shapes. Of a morph's recipes, the first is
# used whose first shape the avatar has.
#
# A shape is known by how its name ends, in small letters and digits only. `*` is left and right,
# or l and r. `preset` is a VRM expression, `jawbone` the turn of a jaw that has no shapes, and a
# name after `=` is another morph.
#
# The order is: Oculus's and Rocketbox's visemes, FACS, ARKit, VALID, MakeHuman, VRoid, VRM.

blink:
  - {presetblink: 1}
  - {au45blink: 1}
  - {eyeblink*: 1}
  - {"*eyecloseh": 1}
  - {eye*closure: 1}
  - {eyesclosed: 1}
  - {blink*: 1}
  - {blink: 1}
soft_smile:
  - {=closed_smile: 0.5}
smile:
  - {au12lipcornerpuller: 1, hb07mouthsmile: 0.8, lipspart: 1, lowerlipdepressor: 0.2}
  - {mouthsmile*: 0.85, mouthupperup*: 0.25, mouthlowerdown*: 0.2, jawopen: 0.05}
  - {"*smileopenh": 1, "*smilecloseh": 0.15}
  - {mouthcornerpuller: 1, mouthparling: 0.4}
  - {mthjoy: 0.7, eyefun: 0.4}
  - {presethappy: 0.8}
  - {smile: 0.9}
closed_smile:
  - {au12lipcornerpuller: 0.7, hb07mouthsmile: 0.5}
  - {mouthsmile*: 0.65}
  - {"*smilecloseh": 0.85}
  - {mouthcornerpuller: 0.65}
  - {mthfun: 0.8}
  - {presetrelaxed: 0.7}
  - {presethappy: 0.3}
  - {smile: 0.6}
smirk:
  - {au12llipcornerpuller: 0.5, au02louterbrowraiser: 0.5}
  - {mouthdimpleleft: 0.7, mouthsmileleft: 0.3, browouterupleft: 0.8, nosesneerleft: 0.3}
  - {lsmilecloseh: 0.4, ldisgusth: 0.45, llbrowuph: 1.2}
  - {eyebrowsleftup: 0.8, noseleftelevation: 0.7}
jaw_open:
  - {jawopen: 0.6}
  - {jawdrop: 1}
  - {mouthopenh: 0.75}
  - {mouthopen: 0.6}
  - {presetaa: 1}
  - {jawbone: 1}

inner_brow_up:
  - {innerbrowraiser: 1.1}
  - {browinnerup: 1}
  - {"*pityfulh": 0.8, expressions*sadh: 0.85, rrbrowdownh: 0.5, llbrowdownh: 0.5}
  - {eyebrows*innerup: 1}
  - {brwsorrow: 1}
  - {presetsad: 0.45}
outer_brow_up:
  - {au02outerbrowraiser: 0.7}
  - {browouterup*: 0.9, browinnerup: 0.25}
  - {rrbrowuph: 0.8, llbrowuph: 0.8, expressions*browuph: 0.5}
  - {eyebrows*up: 0.8}
  - {brwsurprised: 1}
brow_down:
  - {browlowerer: 0.6, browdown*: 0.6}
  - {browdown*: 1}
  - {expressions*browdownh: 1.9, "*lowlidh": 0.3}
  - {eyebrows*down: 1}
  - {brwangry: 1, eyeangry: 0.5}
  - {presetangry: 0.85}
eyes_wide:
  - {au05upperlidraiser: 1}
  - {eyewide*: 1}
  - {"*eyeopenh": 0.9}
  - {eye*openedup: 0.9}
  - {eyesurprised: 0.7}
  - {presetsurprised: 0.5}
eyes_narrow:
  - {lidtightener: 1}
  - {eyesquint*: 0.9, =blink: 0.1}
  - {"*lowlidh": 0.6, =blink: 0.15}
  - {eye*slit: 0.8}
  - {=blink: 0.3}
cheeks_up:
  - {au06cheekraiser: 0.7}
  - {cheeksquint*: 0.8}
  - {"*squinth": 0.25, "*lowlidh": 0.3}
  - {eye*slit: 0.45}
nose_wrinkle:
  - {nosewrinkler: 0.8}
  - {nosesneer*: 0.9}
  - {"*disgusth": 0.9}
  - {nose*elevation: 1}
upper_lip_up:
  - {mouthupperup*: 0.7}
  - {upperlipraiser: 1}
  - {"*lipuph": 0.8}
  - {mouthupwardretraction: 0.5}
corners_down:
  - {lipcornerdepressor: 1.1}
  - {mouthfrown*: 1}
  - {"*mouthsadh": 1.15}
  - {mouthdepression: 0.9}
  - {mthangry: 0.8}
  - {presetsad: 0.45}
mouth_stretch:
  - {lipstretcher: 0.7, lipspart: 0.7, lowerlipdepressor: 0.25}
  - {mouthstretch*: 0.8, mouthlowerdown*: 0.35}
  - {"*lipdownh": 0.8, "*lipcornerh": 0.5, "*mouthsadh": 0.45, "*necktensionh": 0.8}
  - {mouthdepressionretraction: 0.8, neckplatysma: 0.5}
  - {presetee: 0.5}
lips_pressed:
  - {lippressor: 0.6}
  - {mouthpress*: 0.7, mouthrolllower: 0.15, mouthrollupper: 0.15}
  - {mpbuph: 0.6, mpbdownh: 0.5}
  - {mouthcompression: 0.6}
chin_up:
  - {chinraiser: 0.45}
  - {mouthshruglower: 0.6}
  - {expressionschinh: 0.6}
  - {mouthelevation: 0.5}

viseme_p:
  - {visemepp: 1}
  - {vi01pp: 1}
  - {vrcvpp: 1}
  - {mpbuph: 1, mpbdownh: 1, tmpbh: 1}
  - {=lips_pressed: 1}
viseme_f:
  - {visemeff: 1}
  - {vi02ff: 1}
  - {vrcvff: 1}
  - {mouthrolllower: 0.7, mouthupperup*: 0.3, jawopen: 0.05}
  - {fvh: 1}
  - {mouthcompression: 0.4, mouthparling: 0.5}
  - {=viseme_ih: 0.2}
viseme_th:
  - {visemeth: 1}
  - {vi03th: 1}
  - {vrcvth: 1}
  - {tongueout: 0.4, jawopen: 0.2, mouthupperup*: 0.15}
  - {tdih: 0.45, aeaah: 0.12, outmiddletgh: 0.35}
  - {=viseme_e: 0.55}
viseme_d:
  - {visemedd: 1}
  - {vi04dd: 1}
  - {vrcvdd: 1}
  - {tdih: 0.55, aeaah: 0.1, teethuptgh: 0.5}
  - {=viseme_ih: 0.5, =viseme_aa: 0.15}
viseme_k:
  - {visemekk: 1}
  - {vi05kk: 1}
  - {vrcvkk: 1}
  - {kgh: 1}
  - {=viseme_ih: 0.35, =viseme_aa: 0.35}
viseme_ch:
  - {visemech: 1}
  - {vi06ch: 1}
  - {vrcvch: 1}
  - {mouthfunnel: 0.55, mouthupperup*: 0.25, mouthlowerdown*: 0.25}
  - {shchh: 1}
  - {moutheversion: 0.6, mouthparling: 0.6}
  - {=viseme_ih: 0.45, =viseme_ou: 0.5}
viseme_s:
  - {visemess: 1}
  - {vi07ss: 1}
  - {vrcvss: 1}
  - {mouthlowerdown*: 0.4, mouthupperup*: 0.2, mouthstretch*: 0.25}
  - {expressionssh: 1, teethtsh: 1}
  - {mouthparling: 0.8, mouthretraction: 0.25}
  - {=viseme_ih: 0.6}
viseme_n:
  - {visemenn: 1}
  - {vi08nn: 1}
  - {vrcvnn: 1}
  - {=viseme_d: 0.85}
viseme_r:
  - {visemerr: 1}
  - {vi09rr: 1}
  - {vrcvrr: 1}
  - {=viseme_ou: 0.5, =viseme_e: 0.3}
viseme_aa:
  - {visemeaa: 1}
  - {vi10aa: 0.75}
  - {vrcvaa: 1}
  - {presetaa: 1}
  - {aeaah: 0.55}
  - {=jaw_open: 0.85}
viseme_e:
  - {visemee: 1}
  - {vi11e: 1}
  - {vrcve: 1}
  - {presetee: 1}
  - {mouthstretch*: 0.25, mouthlowerdown*: 0.3, mouthupperup*: 0.2, jawopen: 0.25}
  - {hesth: 0.7, aeaah: 0.15}
  - {mouthretraction: 0.3, mouthparling: 0.4, mouthopen: 0.25}
  - {=jaw_open: 0.5}
viseme_ih:
  - {visemeih: 1}
  - {visemei: 1}
  - {vi12i: 1}
  - {vrcvih: 1}
  - {presetih: 1}
  - {mouthstretch*: 0.3, mouthsmile*: 0.15, mouthlowerdown*: 0.3, mouthupperup*: 0.2, jawopen: 0.1}
  - {tdih: 0.85}
  - {mouthretraction: 0.45, mouthparling: 0.6, mouthopen: 0.1}
  - {=jaw_open: 0.3}
viseme_oh:
  - {visemeoh: 1}
  - {visemeo: 1}
  - {vi13o: 1}
  - {vrcvoh: 1}
  - {presetoh: 1}
  - {mouthfunnel: 0.6, mouthpucker: 0.25, jawopen: 0.3}
  - {uhooh: 0.6, aoah: 0.15, uwuh: 0.3}
  - {mouthpursing: 0.6, mouthopen: 0.4}
  - {=jaw_open: 0.65}
viseme_ou:
  - {visemeou: 1}
  - {visemeu: 1}
  - {vi14u: 1}
  - {vrcvou: 1}
  - {presetou: 1}
  - {mouthpucker: 0.8, mouthfunnel: 0.35, jawopen: 0.08}
  - {uwuh: 1}
  - {mouthpursing: 0.9, mouthprotusion: 0.4, mouthopen: 0.15}
  - {=jaw_open: 0.25}
