package rules

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
)

// Points is a number with two decimals, kept in hundredths so that sums are exact.
type Points int64

// OnePoint, and the largest score or prize either side of zero.
const (
	OnePoint  Points = 100
	MaxPoints        = 1_000_000 * OnePoint
)

// PointsOf returns a number as Points, if it is in range and has at most two decimals.
func PointsOf(number float64) (Points, bool) {
	hundredths := math.Round(number * float64(OnePoint))
	if math.Abs(hundredths) > float64(MaxPoints) || hundredths/float64(OnePoint) != number {
		return 0, false
	}
	return Points(hundredths), true
}

// BeatingAll is what a child earns for beating every opponent. It divides evenly among one, two or three, ties included.
const BeatingAll = 12 * OnePoint

// ShareBeaten is BeatingAll times the share of the opponents that a child beat, a tie counting half. The mean is the
// same in a field of any size, and so a child alone earns half.
func ShareBeaten(beaten, tied, opponents int) Points {
	if opponents == 0 {
		return BeatingAll / 2
	}
	return (BeatingAll * Points(2*beaten+tied)).DividedBy(2 * opponents)
}

// DividedBy rounds to hundredths, halves up. It is for points that are not negative.
func (p Points) DividedBy(count int) Points { return (p + Points(count/2)) / Points(count) }

// Float returns the nearest float, which prints as the exact number.
func (p Points) Float() float64 { return float64(p) / float64(OnePoint) }

// String has no more decimals than it needs: "3", "2.5".
func (p Points) String() string {
	if p%OnePoint == 0 {
		return strconv.FormatInt(int64(p/OnePoint), 10)
	}
	return strconv.FormatFloat(p.Float(), 'f', -1, 64)
}

// MarshalJSON implements json.Marshaler.
func (p Points) MarshalJSON() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalJSON implements json.Unmarshaler.
func (p *Points) UnmarshalJSON(data []byte) error {
	var number *float64
	if json.Unmarshal(data, &number) == nil && number != nil {
		if points, valid := PointsOf(*number); valid {
			*p = points
			return nil
		}
	}
	return fmt.Errorf("it needs a number within ±%s, with at most two decimals", MaxPoints)
}
