package enhance

import "peel/app/lesson"

var outputs = []lesson.Output{
	{
		Name:  "change",
		Label: "RMS change made by the gains",
		Unit:  "grey levels",
	},
	{
		Name:  "psnr_blurred",
		Label: "PSNR of the blurred photo",
		Unit:  "dB",
	},
	{
		Name:  "psnr_inverse",
		Label: "PSNR after the inverse filter",
		Unit:  "dB",
	},
	{
		Name:  "psnr_wiener",
		Label: "PSNR after the Wiener filter",
		Unit:  "dB",
	},
}

func measure(j *lesson.Job, s *snapshot) (lesson.Findings, error) {
	_, change, err := s.rebuild(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	r, err := s.restore(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	values := map[string]float64{"change": change}
	for v, name := range names {
		values["psnr_"+name.Name] = r.psnr[v]
	}
	return lesson.Findings{Values: values}, nil
}
