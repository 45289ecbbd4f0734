//! GSAP's spellings, against values from GSAP 3.15's `parseEase`.

use midstep::Easing;

use crate::{assert_eases, parse};

const INPUTS: [f64; 5] = [0.1, 0.25, 0.45, 0.7, 0.95];

const VALUES: &[(&str, [f64; 5])] = &[
    ("none", [0.1, 0.25, 0.45, 0.7, 0.95]),
    ("power0.in", [0.1, 0.25, 0.45, 0.7, 0.95]),
    ("power1", [0.19, 0.4375, 0.6975, 0.91, 0.9975]),
    ("power2", [0.271, 0.578125, 0.833625, 0.973, 0.999875]),
    ("power3.in", [0.0001, 0.0039063, 0.0410063, 0.2401, 0.8145062]),
    ("power4.inOut", [0.00016, 0.015625, 0.295245, 0.96112, 0.999995]),
    ("strong.out", [0.40951, 0.7626953, 0.9496716, 0.99757, 0.9999997]),
    ("sine", [0.1564345, 0.3826834, 0.649448, 0.8910065, 0.9969173]),
    ("circ.inOut", [0.0101021, 0.0669873, 0.2820551, 0.9, 0.9974937]),
    ("bounce", [0.075625, 0.4726563, 0.8189062, 0.930625, 0.9845312]),
    ("bounce.inOut", [0.03, 0.1171875, 0.4621875, 0.955, 0.9940625]),
    ("expo", [0.4968559, 0.8229228, 0.9632369, 0.9971459, 0.9999309]),
    ("expo.in", [0.0001962, 0.0015642, 0.0145108, 0.1227947, 0.708506]),
    ("expo.inOut", [0.0004162, 0.0117188, 0.2515721, 0.9719188, 0.9999019]),
    ("Expo.easeOut", [0.4968559, 0.8229228, 0.9632369, 0.9971459, 0.9999309]),
    ("back", [0.408828, 0.8174097, 1.0652526, 1.0801995, 1.0039163]),
    ("back.inOut", [-0.0232253, -0.0438487, 0.295586, 1.0145138, 1.0071571]),
    ("Back.easeInOut", [-0.0232253, -0.0438487, 0.295586, 1.0145138, 1.0071571]),
    ("back.in(3)", [-0.026, -0.125, -0.243, -0.098, 0.722]),
    ("back.inOut(4)", [-0.06, -0.1875, 0.2025, 1.18, 1.0175]),
    ("elastic", [1.25, 0.9116117, 1.0441942, 1.0039063, 0.9993095]),
    ("elastic.in", [0.0019531, -0.0055243, 0.0110485, 0.125, 0.3535534]),
    ("elastic.inOut", [0.0003392, 0.0119694, 0.043412, 0.9760611, 0.9990234]),
    ("elastic.out(0.5,0.3)", [0.75, 1.1530931, 1.0, 0.9960938, 1.001196]),
    ("elastic.out(2)", [2.0, 0.6464466, 1.0441942, 1.015625, 1.0013811]),
    ("elastic.in(1.5,0.5)", [0.0026803, -0.0055243, 0.0033555, -0.0189816, 0.1073764]),
    ("elastic.inOut(0.75)", [-0.0009766, 0.0078125, 0.125, 1.015625, 1.0009766]),
    ("Elastic.easeOut(1,0.75)", [0.6654347, 1.0883883, 1.0357538, 0.9928629, 1.0001444]),
    ("SteppedEase(3)", [0.0, 0.3333333, 0.3333333, 0.6666667, 1.0]),
    ("steps(3,true)", [0.3333333, 0.3333333, 0.6666667, 1.0, 1.0]),
];

#[test]
fn each_spelling_gives_gsaps_curve() {
    for (text, values) in VALUES {
        let easing = parse(text);
        for (t, value) in INPUTS.into_iter().zip(values) {
            // The values have seven decimals, and an f32 elastic is good to a few parts in a million.
            assert!((easing.ease(t) - value).abs() < 1e-7, "{text} at {t}: {}", easing.ease(t));
            assert_eases(&easing, t, *value, 3e-6);
        }
        assert_eq!(easing.ease(1.0), 1.0, "{text}");
    }
    assert_eases(&parse("power2"), 0.5, 0.875, 0.0);
    assert_eases(&parse("elastic.out(0.5,0.3)"), 0.2, 1.125, 1e-6);
}

#[test]
fn each_prints_as_text_that_gives_the_same_curve() {
    for (text, _) in VALUES {
        let plain = parse(text);
        let reversed = plain.clone().reversed();
        for easing in [plain.clone().mirrored(), reversed.clone().mirrored(), reversed, plain] {
            assert_eq!(parse(&easing.to_string()), easing, "{text}");
        }
    }
}

#[test]
fn other_libraries_spellings_keep_the_usual_curves() {
    for easing in Easing::NAMED {
        let name = easing.to_string();
        for spelling in [name.replace('-', "_"), name.replace('-', ""), name] {
            assert_eq!(&parse(&spelling), easing, "{spelling}");
        }
    }
    assert_eq!(parse("Back.InOut"), Easing::BACK_IN_OUT);
    assert_eq!(parse("Elastic.Out"), Easing::ELASTIC_OUT);
    assert_eq!(parse("Exponential.In"), Easing::EXPO_IN);
    assert_eq!(parse("steps(4)").ease(0.3), 0.25);
}
