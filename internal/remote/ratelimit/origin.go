package ratelimit

import "net/netip"

// Origin returns what counts as one address, given a client's as HOST:PORT. In IPv6, one home has a whole /64.
func Origin(address string) netip.Prefix {
	at, err := netip.ParseAddrPort(address)
	if err != nil {
		return netip.Prefix{}
	}
	ip := at.Addr().Unmap().WithZone("")
	if ip.IsLoopback() {
		return netip.PrefixFrom(ip, ip.BitLen())
	}
	return netip.PrefixFrom(ip, min(64, ip.BitLen())).Masked()
}
