"""Which address goes in the code."""

from game.phones.server.addresses import lack_in, ranked


def test_a_carriers_range_comes_last_and_a_containers_bridge_never():
    found = [("wlan0", "100.70.1.2"), ("docker0", "172.17.0.1"), ("tun0", "10.8.0.2"), ("wlan0", "fe80::1")]
    assert (ranked(found), ranked(found[1:2])) == (["10.8.0.2", "100.70.1.2"], [])


def test_with_no_adapter_at_all_there_is_no_network():
    assert lack_in([("lo", "127.0.0.1"), ("lo", "::1")]) == "phones.no_network"
