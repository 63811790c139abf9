import pytest

from tests.extract.support import article


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("{{val|2.5|e=30|u=kg}}", "2.5×10^30 kg"),
        ("{{val|2.5|0.1|e=-3|ul=m|up=s}}", "(2.5±0.1)×10^-3 m/s"),
        ("{{val|2.51|(4)|e=3}}", "2.51(4)×10^3"),
        ("{{val|2.5|+0.2|-0.1}}", "2.5 +0.2/−0.1"),
        ("{{val|2|-|7|u=m}}", "2–7 m"),
        ("{{val|e=6|u=K}}", "10^6 K"),
        ("{{val|-4.5}}", "-4.5"),
        ("3.1×10<sup>18</sup> km<sup>3</sup>", "3.1×10^18 km3"),
        ("10<sup>&minus;7</sup>", "10^−7"),
        ("10<sup>3</sup>/s", "10^3/s"),
        ("10{{sup|-9}}", "10^-9"),
        ("2<sup>''n''</sup>", "2^n"),
        ("2<sup>n+1</sup>", "2^(n+1)"),
        ("2<sup>nd</sup>", "2nd"),
        ("2<sup>e</sup>", "2e"),
        ("7.2{{e|5}} km", "7.2×10^5 km"),
        ("2{{frac|3|4}} miles", "2 3/4 miles"),
        ("2{{sfrac|4}}", "2 1/4"),
        ("2<sup>3</sup>&frasl;<sub>4</sub>", "2 3⁄4"),
        ("{{frac|2|3|4}}", "2 3/4"),
        ("£{{frac|3|4}}", "£3/4"),
        ("{{convert|5|ft|9|in|m}}", "5 ft 9 in"),
        ("{{convert|5|ft|1}}", "5 ft"),
        ("{{convert|5|ft|m|1}}", "5 ft"),
        ("{{convert|2|x|3|x|4|m|ft}}", "2 x 3 x 4 m"),
        ("{{cvt|2|and(-)|3|kg}}", "2 and 3 kg"),
        ("{{convert|1.5|e6km}}", "1.5×10^6 km"),
    ],
)
def test_a_number_keeps_its_value(written, shown):
    found = article(f"{{{{Infobox rock|size={written}}}}}'''Brisk''' is a rock of {written}.")
    assert found.sentence == f"Brisk is a rock of {shown}."
    assert [value.text for value in found.infoboxes[0].values] == [shown]


@pytest.mark.parametrize("size", ["{{val|2|e=-6|u=kg}}", "10<sup>6</sup> kg", "1{{frac|1|2}}-mile", "{{cvt|2|-|3|m}}"])
def test_a_number_does_not_end_a_definition(size):
    assert article(f"'''Brisk''' is a {size} rock.").hypernyms[0].head == "rock"


@pytest.mark.parametrize("call", ["{{val|}}", "{{convert|abbr=on}}", "{{e}}", "{{frac|}}"])
def test_a_template_without_a_number_shows_nothing(call):
    assert article(f"'''Brisk''' is a {call} rock.").sentence == "Brisk is a rock."
